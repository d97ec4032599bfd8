import { expect, test } from 'vitest';
import { campaign, upload } from '../game.ts';

const BRENNA = '/character create name:Brenna class:fighter player:ana scores:14 12 12 12 12 12 gold:10';
const RICH_PARTY = '/money grant amount:9,000 to:party';

test("the party's purse can pay for training", async () => {
  const game = await campaign('house', BRENNA, RICH_PARTY, '/xp award amount:2,100');
  expect((await game.ana('/train party:true')).text).toContain("for 1,000 gp from the party's purse");
  expect((await game.ana('/money show')).text).toBe('Brenna: 10 gp\nThe party: 8,000 gp');
});

test("the party's purse can pay a hired caster", async () => {
  const game = await campaign('house', BRENNA, RICH_PARTY);
  const { seen } = await game.dm('/spell npc spell:cure light wounds target:Brenna payer:party fee:100');
  expect(seen).toContain('The party pays 100 gp for Cure Light Wounds');
  expect((await game.ana('/money show')).text).toContain('The party: 8,900 gp');
});

test('the DM and the player are both told who fills the spell book of an imported wizard', async () => {
  const game = await campaign();
  const file = upload('name,player,class,level\nIlyra,<@ana>,MU,3\nOsric,,cleric,3');
  const { text } = await game.dm('/character import', { file });
  expect(text.match(/spell book is empty: \/spell learn/g)).toHaveLength(1);
  expect((await game.ana('/spell prepare spells:sleep')).text).toContain('Write it there');
});

test('a hoard lists what was taken under each taker', async () => {
  const game = await campaign('house', BRENNA, '/treasure add item:rope', '/treasure add item:torch');
  await game.dm('/treasure show');
  await game.ana('/treasure take item:rope');
  await game.ana('/treasure take item:torch');
  expect(game.posts.map(({ text }) => text).join('\n')).toContain('Brenna: rope (50 ft), torch');
});

test("a company's wage is said to be for them all", async () => {
  const game = await campaign('house', BRENNA);
  expect((await game.ana('/hire add trade:light footman count:3')).text).toContain('3 gp a month in all');
});

test('a value that is not one of the choices is answered with the choices', async () => {
  const game = await campaign('house', BRENNA);
  expect((await game.ana('/hire add trade:groom per:day')).text).toBe('per takes month or week, not "day".');
});

test('a shopping list is paid for at once, and says which things went into use', async () => {
  const game = await campaign('1e', BRENNA);
  const { text } = await game.ana('/buy item:spear, leather armour, 6 torches,');
  expect(text).toContain(
    'buys spear, leather armour and torch ×6 for 6 gp 6 cp.\n- spear: It is now in use.',
  );
  expect(game.character('Brenna').items.map(({ name }) => name)).toEqual([
    'spear',
    'leather armour',
    'torch',
  ]);
});

test.each([
  ['spear, plate mail', '391 gp short.'],
  ['spear, unicorn', 'no listed item called "unicorn"'],
  ['spear, torch count:6', 'one thing at a time'],
])('nothing on the list "%s" is bought', async (list, reason) => {
  const game = await campaign('1e', BRENNA);
  const before = game.records();
  expect((await game.ana(`/buy item:${list}`)).text).toContain(reason);
  expect(game.records()).toEqual(before);
});

test('a shopping list is completed, and can follow a suggestion with its price', async () => {
  const game = await campaign('1e', BRENNA);
  expect(await game.ana.suggest('/buy item:spear — 1 gp, torc')).toContain('spear, torch');
  expect((await game.ana('/buy item:spear — 1,000 gp, torch')).text).toContain('buys spear and torch');
});

test('a count can stand before the start of a name', async () => {
  const game = await campaign('1e', BRENNA);
  expect((await game.ana('/buy item:2 lant')).text).toContain('could be bullseye lantern or hooded lantern');
  expect((await game.ana('/buy item:2 backp')).text).toContain('buys backpack ×2');
});

test.each(['potion of heroism', 'wand of fire'])(
  'the DM is called when a player tries an unknown %s',
  async (item) => {
    const game = await campaign('house', BRENNA, `/item place who:Brenna item:${item}`);
    const reply = await game.ana(`/item use item:${item.split(' ')[0]}`);
    expect(reply.pings).toEqual(['dm']);
    expect((await game.dm.press(reply, 'DM: see')).text.toLowerCase()).toContain(item);
    expect((await game.ana.press(reply, 'DM: see')).text.toLowerCase()).not.toContain(item);
  },
);

test("the DM sees every maker's workshop at once", async () => {
  const game = await campaign('house', BRENNA, '/character create name:Zed class:mage level:12 gold:5000');
  expect((await game.dm('/craft status')).text).toContain('No one has a laboratory');
  await game.dm('/craft laboratory who:Zed');
  expect((await game.dm('/craft status')).text).toMatch(/^Zed has no work in hand.\n- Laboratory[^\n]*$/);
});

test('a journey that halts says on which day, when other days have headings', async () => {
  const game = await campaign('house', BRENNA);
  const { seen } = await game.dm('/travel go route:900 miles swamp');
  const [, days] = /in (\d+) days?\./.exec(seen);
  expect(seen).toMatch(new RegExp(`Day 1\\nThere are no rations.*The journey halts on day ${days}\\.`, 's'));
});

test("a poison's bare letter is its type, and not the start of a creature's name", async () => {
  const game = await campaign('2e', BRENNA);
  expect((await game.dm('/poison apply who:Brenna poison:F roll:1')).text).toContain('succumbs to poison:');
});
