import { describe, expect, test } from 'vitest';
import { table } from './party.ts';

const rich = (preset = '1e', ...lines) => table(preset, '/money grant amount:5000 to:Brenna', ...lines);

describe('a shopping list', () => {
  test.each([
    ['1e', "50' rope", 'rope (50 ft)'],
    ['2e', 'rope', 'hemp rope (50 ft)'],
    ['1e', '3 flasks of oil', 'oil (flask) ×3'],
    ['1e', '2 lanterns', 'hooded lantern ×2'],
    ['2e', 'lantern', 'hooded lantern'],
    ['1e', 'holy symbol', 'wooden holy symbol'],
    ['2e', 'holy symbol', 'holy item'],
    ['1e', 'rations', 'iron rations (1 week)'],
    ['2e', '2 weeks rations', 'iron rations (1 week) ×2'],
    ['1e', 'bolts', 'light quarrel ×20'],
    ['1e', 'heavy crossbow, 10 bolts', 'heavy crossbow and heavy quarrel ×10'],
  ])('under %s reads "%s" as %s', async (preset, typed, bought) => {
    const { ana } = await rich(preset);
    expect((await ana(`/buy item:${typed}`)).text).toContain(`buys ${bought} for`);
  });

  test('takes bolts to be for the crossbow that is owned', async () => {
    const { ana } = await rich('1e', '/item add item:heavy crossbow who:Brenna');
    expect((await ana('/buy item:bolts')).text).toContain('heavy quarrel ×20');
  });

  test('is refused once for all its doubtful names', async () => {
    const { ana, game } = await rich();
    const { text } = await ana('/buy item:torch, sword, rope, warhorse');
    expect(text).toMatch(/"sword" could be .*\n.*"warhorse"/);
    expect(game.character('Brenna').items).toEqual([]);
  });
});

describe('the dead', () => {
  const dead = () => rich('1e', '/hp damage amount:99 who:Brenna');

  test.each(['/buy item:torch', '/hire add trade:archer', '/treasure sell'])('cannot %s', async (line) => {
    const { ana } = await dead();
    expect((await ana(line)).text).toContain('Brenna is dead.');
  });

  test('can still have their money handed on', async () => {
    const { ana } = await dead();
    expect((await ana('/money give amount:1000 to:Corin')).refused).toBe(false);
  });
});

describe('heavy coins', () => {
  test('are stowed and fetched by the command that the load line names', async () => {
    const { ana } = await rich();
    expect((await ana('/item list')).text).toContain('/item stow item:coins');
    const { text } = await ana('/item stow item:coins');
    expect(text).toContain('Brenna puts 5,000 gp in storage.');
    expect(text).not.toContain('/item stow');
    expect((await ana('/item stow item:coins')).text).toContain('no coins at hand');
    expect((await ana('/item take item:all coins')).text).toContain('takes out 5,000 gp');
  });

  test('are told of when a split slows someone', async () => {
    const { ana } = await table('1e', '/money grant amount:1000');
    expect((await ana('/money split')).text).toContain('The load slows Corin (move 9").');
  });
});

test("hiring is answered in public, unless the DM's options are secret", async () => {
  const { ana, dm } = await rich();
  expect((await ana('/hire add trade:archer')).private).toBe(false);
  expect((await dm('/hire add trade:archer who:Brenna morale:4')).private).toBe(true);
});
