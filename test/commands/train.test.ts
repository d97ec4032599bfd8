import { describe, expect, test } from 'vitest';
import { campaign } from '../game.ts';

const PLAIN = 'scores:12 12 12 12 12 12 player:ana';
const fighter = (gold, level = 3) =>
  `/character create name:Brenna class:fighter level:${level} hp:20 gold:${gold} ${PLAIN}`;
const several = (classes) =>
  `/character create name:Elowen race:elf class:${classes} hp:6 gold:5000 ${PLAIN}`;

const career = (game) => game.character('Brenna').careers[0];

describe('house training', () => {
  test('a level 3 fighter given 50,000 XP has 18,000, gains no more, pays 3,000 gp, and must then earn again', async () => {
    const game = await campaign('house', fighter(9000));
    const ana = game.as('ana');
    const first = await game.dm('/xp award amount:50,000');
    expect(career(game)).toMatchObject({ xp: 18_000, level: 3 });
    expect(first.text).toMatch(/36,001 lost.*Any more XP is lost/s);
    expect(first.pings).toEqual(['ana']);

    expect((await game.dm('/xp award amount:500')).text).toContain('500 lost for want of training');
    expect(career(game).xp).toBe(18_000);

    game.dice(7);
    expect((await ana.press(first, 'Train')).seen).toContain('level 4 fighter, for 3,000 gp: +7 hp (27/27)');
    expect(game.character('Brenna').purse.gp).toBe(6000);
    expect((await ana('/train')).text).toContain('needs 1 more XP');

    await game.dm('/xp award amount:1');
    expect((await ana('/train')).text).toMatch(/level 5 fighter, for 4,000 gp.*THAC0 16, saves/);
  });

  test('the pool and an amount paid together are one award', async () => {
    const game = await campaign('house', fighter(0), '/xp story amount:5,000', '/xp award amount:1,000');
    expect(career(game).xp).toBe(10_001);
  });

  test('each of two classes is judged alone, and costs half', async () => {
    const game = await campaign(
      'house',
      several('fighter/thief'),
      '/xp award amount:3,000',
      '/xp award amount:200',
    );
    expect(game.character('Elowen').careers.map(({ xp }) => xp)).toEqual([1600, 1500]);
    expect((await game.as('ana')('/train')).text).toContain('level 2 thief, for 500 gp');
    expect(game.character('Elowen').careers.map(({ level }) => level)).toEqual([1, 2]);
  });

  test('one of three classes costs a third, rounded up to the copper', async () => {
    const game = await campaign('house', several('fighter/mu/thief'), '/xp award amount:9,000');
    const { text } = await game.as('ana')('/train class:magic');
    expect(text).toMatch(/for 333 gp 3 sp 4 cp.*spells 2/);
    expect(game.character('Elowen').careers.map(({ level }) => level)).toEqual([1, 2, 1]);
  });

  test('experience stops one short of a level beyond the limit', async () => {
    const halfling =
      '/character create name:Brenna race:halfling class:fighter level:6 scores:14 12 12 12 12 12';
    const game = await campaign('house', halfling);
    expect((await game.dm('/xp award amount:100,000')).text).toContain('lost to the level limit');
    expect(career(game)).toMatchObject({ level: 6, xp: 70_000 });
    expect((await game.dm('/train who:Brenna')).text).toContain('can go no higher');
  });

  test.each([
    ['ana', '', 'not enough for 3,000 gp'],
    ['ana', 'cost:0', 'Only the DM'],
    ['bo', 'who:Brenna', 'not yours'],
  ])('%s is refused /train %s, and nothing changes', async (user, options, reason) => {
    const game = await campaign('house', fighter(2999), '/xp award amount:5,000');
    const before = game.records();
    expect((await game.as(user)(`/train ${options}`)).text).toContain(reason);
    expect(game.records()).toEqual(before);
  });

  test('the fallen cannot train', async () => {
    const game = await campaign(
      'house',
      fighter(3000),
      '/xp award amount:5,000',
      '/hp damage amount:21 who:Brenna',
    );
    expect((await game.as('ana')('/train')).text).toContain('is unconscious');
  });
});

describe("the books' training", () => {
  test('1st edition charges by the level and the week', async () => {
    const game = await campaign('1e', fighter(9000), '/xp award amount:5,000');
    expect((await game.dm('/train who:Brenna weeks:2')).text).toContain('for 9,000 gp');
  });

  test('1st edition has another rate from name level on', async () => {
    const game = await campaign('1e', fighter(9000, 9), '/xp award amount:250,000');
    expect((await game.dm('/train who:Brenna')).text).toContain('1,000 gp × level 9 × 1 week');
  });

  test('2nd edition forfeits nothing, and adds a week for each failed check', async () => {
    const awards = ['/xp award amount:5,000', '/xp award amount:1,000'];
    const game = await campaign(
      '2e',
      '/campaign rules setting:training value:book',
      fighter(9000),
      ...awards,
    );
    expect(career(game).xp).toBe(10_000);
    expect((await game.dice(13, 13, 5).as('ana')('/train')).text).toContain('100 gp × level 3 × 5 weeks');
  });

  test("2nd edition's checks stand for one who cannot pay, so asking again is no cheaper", async () => {
    const game = await campaign(
      '2e',
      '/campaign rules setting:training value:book',
      fighter(1200),
      '/xp award amount:5,000',
    );
    expect((await game.dice(13, 13).ana('/train')).text).toContain('Brenna needs 1,500 gp');
    expect((await game.dice().ana('/train')).refused).toBe(true);
    await game.dm('/money grant amount:300 to:Brenna');
    expect((await game.dice(5).ana('/train')).text).toContain('level 4 fighter, for 1,500 gp');
    expect(career(game).extraWeeks).toBeUndefined();
  });

  test("a new level names a caster's spells as the sheet does", async () => {
    const game = await campaign('2e', `/character create name:Mira class:mage ${PLAIN}`);
    expect((await game.dm('/xp award amount:2,500')).text).toContain('wizard spells 2');
  });

  test('with no training, every level earned comes with the award', async () => {
    const game = await campaign('2e', fighter(0));
    const { text } = await game.dice(4, 6).dm('/xp award amount:12,000');
    expect(text).toMatch(/level 4 fighter: \+4 hp.*level 5 fighter: \+6 hp \(30\/30\)/s);
    expect(career(game)).toMatchObject({ level: 5, xp: 16_000 });
  });
});
