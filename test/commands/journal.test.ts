import { describe, expect, test } from 'vitest';
import { campaign, Game } from '../game.ts';

const PARTY = ['Brenna player:ana', 'Corin player:bo'].map(
  (rest) => `/character create class:fighter hp:20 gold:50 name:${rest}`,
);

describe('/undo', () => {
  test("takes back the channel's changes one after another, in public and in the log", async () => {
    const game = await campaign('house', ...PARTY);
    const before = game.records();
    await game.dm('/hp damage amount:3 who:Brenna');
    await game.dm('/xp award amount:100');
    await game.ana('/roll dice expr:1d6');
    await game.as('dm', { channel: 'other' })('/campaign rename name:Kept');
    expect((await game.dm('/undo')).seen).toMatch(/Undone.*100/s);
    await game.dm('/undo');
    expect(game.records('character')).toEqual(before.filter((record) => record.careers));
    expect(game.records('charter')[0].name).toBe('Kept');
    expect((await game.ana('/log')).text).toMatch(/undone\nBrenna takes 3/);
  });

  test('lists what depends on a chosen entry, and takes it back only on confirmation', async () => {
    const game = await campaign(
      'house',
      ...PARTY,
      '/hp damage amount:3 who:Brenna',
      '/hp damage amount:4 who:Corin',
      '/hp damage amount:5 who:Brenna',
    );
    const question = await game.dm('/undo entry:4');
    expect(question.text).toMatch(/takes 3.*1 later entry.*takes 5/s);
    await game.dm('/hp damage amount:1 who:Brenna');
    const again = await game.dm.press(question, 'Undo all');
    expect(game.character('Brenna').hp).toBe(11);
    await game.dm.press(again, 'Undo all 3');
    expect([game.character('Brenna').hp, game.character('Corin').hp]).toEqual([20, 16]);
    expect((await game.dm.press(again, 'Undo all 3')).refused).toBe(true);
  });

  test("a player's undo passes over what others have done since", async () => {
    const game = await campaign(
      'house',
      '/character create name:Brenna class:fighter gold:50 player:ana',
      '/character create name:Corin class:fighter gold:50 player:bo',
    );
    await game.ana('/money pay amount:10');
    await game.as('bo')('/money pay amount:20');
    expect((await game.ana('/undo')).text).toContain('Brenna pays 10 gp');
    expect(['Brenna', 'Corin'].map((name) => game.character(name).purse.gp)).toEqual([50, 30]);
  });

  test("a player undoes their own, but nothing that rolled dice or was someone else's", async () => {
    const game = await campaign('house', ...PARTY);
    await game.ana('/hp damage amount:3');
    expect((await game.as('bo')('/undo')).refused).toBe(true);
    expect((await game.ana('/undo')).refused).toBe(false);
    await game.ana('/hp damage amount:1d4');
    expect((await game.ana('/undo')).text).toContain('Only the DM');
  });

  test("a DM's secret is undone in secret", async () => {
    const game = await campaign('house', ...PARTY, '/xp monster monster:ogre');
    expect((await game.ana('/undo entry:4')).text).toBe(
      (await game.ana('/undo entry:9')).text.replace('9', '4'),
    );
    expect(await game.dm('/undo')).toMatchObject({ private: true, seen: '' });
    expect((await game.ana('/log')).text).not.toMatch(/Ogre|Undone/);
  });

  test('leaves the dice moving forward', async () => {
    const game = await campaign('house', ...PARTY);
    const rolls = [];
    for (let i = 0; i < 2; i++) {
      rolls.push((await game.dm('/hp heal amount:10d20 who:Brenna')).text);
      await game.dm('/undo');
    }
    expect(rolls[0]).not.toBe(rolls[1]);
  });

  test('reaches back 1,000 entries, and never to the start of the campaign', async () => {
    const game = await campaign('house');
    expect((await game.dm('/undo')).text).toContain('nothing to undo');
    await game.dm('/campaign rename name:Old');
    await game.dm('/combat deadline after:1 day');
    for (let i = 0; i < 999; i++) await game.dm('/r expr:1d6');
    expect((await game.dm('/undo entry:2')).refused).toBe(true);
    expect((await game.dm('/undo entry:3')).refused).toBe(false);
  });
});

test('/log pages back to the beginning', async () => {
  const game = await campaign(
    'house',
    ...Array.from({ length: 14 }, (_, i) => `/r expr:1d6 reason:roll ${i}`),
  );
  const latest = await game.ana('/log');
  expect(latest.text).toMatch(/roll 4.*roll 13/s);
  expect(await game.ana.press(latest, 'Older')).toMatchObject({
    text: expect.stringMatching(/begins.*roll 3/s),
    controls: [{ label: 'Newer' }],
  });
});

test('an interaction that is delivered twice applies once', async () => {
  const game = await campaign('house', ...PARTY);
  const place = { server: 'server', channel: 'game' };
  const request = {
    id: 'twice',
    place,
    caller: { id: 'dm' },
    command: 'hp damage',
    options: { amount: '3', who: 'Brenna' },
  };
  game.dispatcher.run(request);
  expect(game.dispatcher.run(request).reply.text.source).toContain('already done');
  expect(game.character('Brenna').hp).toBe(17);
});

describe('/roll init outside a fight', () => {
  test('needs no set-up, and takes entered dice', async () => {
    const game = new Game();
    expect((await game.dice(5, 2).ana('/roll init')).seen).toContain(
      'Initiative to the party. Blows fall: party in segment 2, foes in segment 5.',
    );
    expect((await game.dice().ana('/roll init party:3 foes:3')).seen).toMatch(/Tied.*entered/s);
    expect((await game.ana('/roll init party:7')).text).toBe('A d6 cannot show 7.');
  });

  test.each([
    ['1e', "Initiative to the party. Its blows come before any spell; the others' fall in segment 5."],
    ['2e', 'Initiative to the foes.'],
  ])('goes by the %s rules of the campaign', async (preset, verdict) => {
    expect((await (await campaign(preset)).dice(5, 2).ana('/roll init')).seen).toContain(verdict);
  });

  test("a player's entered dice need the setting", async () => {
    const game = await campaign();
    expect((await game.ana('/roll init party:6')).refused).toBe(true);
    await game.dm('/campaign rules setting:entered-dice value:everyone');
    expect((await game.ana('/roll init party:6')).refused).toBe(false);
  });
});

test("dice that a player's refused command rolled are not rolled again by the next", async () => {
  const [probed, plain] = [await campaign(), await campaign()];
  const [before, log] = [probed.records(), await probed.ana('/log')];
  const probe = await probed.ana('/character create name:Pip class:fighter race:halfling level:15');
  expect(probe.text).toContain('against the rules');
  expect(probed.records()).toEqual(before);
  expect((await probed.ana('/log')).text).toBe(log.text);
  expect((await probed.ana('/r expr:9d20')).text).not.toBe((await plain.ana('/r expr:9d20')).text);
});
