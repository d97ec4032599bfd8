import { describe, expect, test } from 'vitest';
import { arena, brutes, HOUR } from './arena.ts';

test('a menu with no room for every foe offers the lone, the engaged and the hurt first', async () => {
  const game = await arena(
    'house',
    ['Brenna'],
    '/combat start',
    brutes(40, 'hp:90'),
    '/combat add monster:ogre',
  );
  await game.dm('/declare pass who:Brute, Ogre');
  await game.dm('/hp damage who:Brute 39 amount:1');
  await game.ana('/declare attack target:Brute 33');
  const menu = game.tracker().controls.find(({ fills }) => fills);
  expect(menu.label).toContain('24 of 41');
  expect(menu.choices.slice(0, 5).map(({ label }) => label.split(' (')[0])).toEqual([
    'Any Brute',
    'Ogre',
    'Brute 33',
    'Brute 39',
    'Brute 1',
  ]);
  expect(menu.choices).toHaveLength(25);
});

test('a spell that is picked from the menu asks for its target, and does not read as declared', async () => {
  const game = await arena('house', ['Mirel'], '/combat start', brutes());
  const asked = await game.cy.press(await game.cy.press(game.tracker(), 'More'), 'Cast', 'Sleep');
  expect(asked.text).toBe('On whom does Mirel cast Sleep? Pick one to declare it.');
});

test('the rest of a split party joins in one command, but no player brings another or the helpless', async () => {
  const game = await arena(
    'house',
    ['Brenna', 'Corin', 'Pip'],
    '/combat start who:Brenna',
    '/effect add name:held who:Pip',
  );
  expect((await game.bo('/combat join who:party')).text).toContain('Pip is not yours');
  expect((await game.di('/combat join')).text).toContain('helpless');
  expect((await game.dm('/combat join who:party')).text).toBe('Corin and Pip join the fight.');
});

test('monsters who are about to flee count as routed when the fight ends', async () => {
  const game = await arena('house', ['Brenna'], '/combat start', brutes(2), '/declare flee who:Brute 2');
  expect((await game.dm('/combat end')).text).toContain('Beaten: Brute 2.');
});

test('a player who is away is still pinged when a fight begins', async () => {
  const game = await arena('house', ['Brenna']);
  await game.ana('/combat away');
  await game.wait(HOUR);
  expect((await game.dm('/combat start')).pings).toEqual(['ana']);
});

test("keeping a henchman's orders shows on the tracker, and posts nothing", async () => {
  const game = await arena(
    'house',
    ['Brenna'],
    '/character create name:Dag class:fighter kind:henchman',
    '/combat start',
    brutes(),
  );
  expect((await game.dm('/combat keep')).seen).toBe('');
  expect(game.tracker().text).toContain('✅ Dag');
});

test('the tracker says dying, without the bleeding and bed rest that go with it', async () => {
  const game = await arena('house', ['Brenna'], '/combat start', '/hp damage who:Brenna amount:25');
  expect(game.tracker().text).toMatch(/Brenna -5\/20 · dying$/);
});

test('a torch that the character lacks cannot be declared', async () => {
  const game = await arena('house', ['Brenna'], '/item add item:backpack who:Brenna', '/combat start');
  expect((await game.ana('/declare use item:torch')).text).toContain('carries no torch');
});

describe('hit points are told as they really change', () => {
  test('a cure counts only what it gives back', async () => {
    const game = await arena('house', ['Brenna'], '/hp damage who:Brenna amount:3');
    expect((await game.ana('/hp heal amount:8')).text).toBe('Brenna is healed for 3: 20/20 hp.');
    expect((await game.ana('/hp heal amount:8')).text).toBe('Brenna has no wound to heal: 20/20 hp.');
  });

  const wearing = (ring) => [
    `/item place item:${ring} who:Brenna known:true`,
    '/item equip item:ring who:Brenna',
  ];

  test('regeneration does not count the turns in which bed rest held it back', async () => {
    const game = await arena(
      'house',
      ['Brenna'],
      ...wearing('Ring of Regeneration'),
      '/hp damage who:Brenna amount:25',
      '/hp bind who:Brenna',
    );
    expect((await game.dm('/time advance by:10 days')).text).toContain('heals Brenna for 25: 20/20 hp');
  });

  test('a ward softens each die of damage that is dealt by hand', async () => {
    const game = await arena('house', ['Brenna'], ...wearing('Ring of Warmth'));
    expect((await game.dice(3, 2, 4).dm('/hp damage who:Brenna amount:3d4 type:cold')).text).toContain(
      'takes 6',
    );
  });

  test('extra hit points say what they took', async () => {
    const game = await arena(
      'house',
      ['Brenna'],
      '/item place item:Potion of Heroism who:Brenna known:true',
      '/item use item:potion who:Brenna',
    );
    expect((await game.ana('/hp damage amount:2')).text).toMatch(/20\/20 hp.*Extra hit points take 2 of it/s);
  });
});
