import { expect, test } from 'vitest';
import { QUIET, wayfarers } from './fixture.ts';

const SECOND = '/campaign rules setting:edition value:2e';
const FOOD = '/item add item:iron rations count:5 who:party';
const WOUND = '/hp damage who:Brenna amount:10';
const SPENT = ['/spell prepare who:Corin spells:bless', '/cast who:Corin spell:bless'];

test('a night in camp brings back the spells that were cast', async () => {
  const game = await wayfarers(...SPENT);
  const { text } = await game.dm(`/travel go route:60 miles road ${QUIET}`);
  expect(text.match(/Corin prepares Bless/g)).toHaveLength(1);
  expect(game.character('Corin').spells.prepared).toHaveLength(1);
});

test('a journey with no night in it brings back no spell', async () => {
  const game = await wayfarers(...SPENT);
  await game.dm(`/travel go route:20 miles road ${QUIET}`);
  expect(game.character('Corin').spells.prepared).toEqual([]);
});

test('in 2nd edition each night on the road heals 1, told in one line, and a rest that day adds none', async () => {
  const game = await wayfarers(SECOND, FOOD, WOUND);
  const { text } = await game.dm(`/travel go route:76 miles road ${QUIET}`);
  expect(text.match(/heals .*/g)).toEqual(['heals Brenna for 3: 13/20 hp.']);
  expect((await game.dm('/rest')).text).toContain("Brenna has already had today's healing");
});

test.each([
  ['in 1st edition', [FOOD], ''],
  ['without food', [SECOND], ''],
  ['after a forced march', [SECOND, FOOD], 'pace:forced'],
])('the road heals no one %s', async (_case, setUp, pace) => {
  const game = await wayfarers(...setUp, WOUND);
  await game.dm(`/travel go route:40 miles road ${QUIET} ${pace}`);
  expect(game.character('Brenna').hp).toBe(10);
});

test('a pace that is slowed by a load says so', async () => {
  const game = await wayfarers('/money grant amount:5000 to:Brenna');
  expect((await game.dm(`/travel go route:1 mile road ${QUIET}`)).text).toContain("set by Brenna's load");
  expect((await game.dm('/travel ride who:Corin mount:pony')).text).not.toContain('full speed');
  await game.dm('/money grant amount:500 to:Corin');
  expect((await game.dm('/travel party')).text).toMatch(/2\d\d of 320 lb · full speed up to 160/);
});
