import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { campaign } from '../game.ts';

const PLAIN = 'scores:12 12 12 12 12 12';
const BRENNA = `/character create name:Brenna class:fighter level:3 hp:20 player:ana ${PLAIN}`;
const CORIN = '/character create name:Corin class:fighter hp:8 player:bo scores:17 10 10 10 10 10';
const DAG = `/character create name:Dag class:fighter hp:8 ${PLAIN}`;
const ELOWEN = `/character create name:Elowen race:elf class:fighter/thief hp:6 player:cy ${PLAIN}`;

const xpOf = (game, name) => game.character(name).careers.map(({ xp }) => xp);

/** What each class of each character gains from one command. */
async function gains(game, line) {
  const all = () => game.records('character').flatMap(({ careers }) => careers.map(({ xp }) => xp));
  const before = all();
  await game.dm(line);
  return all().map((xp, at) => xp - before[at]);
}

describe('what monsters are worth', () => {
  test.each([
    ['by name', ['monster:orc count:3', 'monster:rust monster', 'monster:green slime']],
    [
      'by Hit Dice',
      [
        'hd:1 count:3',
        'hd:5 abilities:special_magical_attack_unlisted',
        'hd:2 abilities:special attack, immune_to_any_spell, weapon immunity',
      ],
    ],
  ])('three orcs, a rust monster and a green slime are 45 + 420 + 175 = 640, %s', async (_, monsters) => {
    const game = await campaign('house', ...monsters.map((each) => `/xp monster ${each}`));
    expect((await game.dm('/xp pool')).text).toMatch(/holds 640 XP.*, 45\n.*, 420\n.*, 175$/s);
  });

  test.each([
    ['house', 'hd:13', '3,000'],
    ['house', 'hd:15', '5,000'],
    ['house', 'hd:1/2', '7'],
    ['house', 'hd:1-1', '15'],
    ['house', 'hd:10+4', '1,400'],
    ['house', 'hd:12+2', '2,000'],
    ['house', 'hd:1+1 abilities:poison', '120'],
    ['house', 'hd:1 abilities:minor spells, major spells', '65'],
    ['house', 'monster:orc abilities:missiles', '35'],
    ['house', 'monster:2 swamp things hd:4', '240'],
    ['house', 'monster:AC 0; HD 3; D 1-6; SA poison', '270'],
    ['house', 'monster:AC 0; HD 3; D 1-6; XP 99', '99'],
    ['2e', 'monster:rust monster', '270'],
    ['2e', 'monster:hell hound hd:6', '975'],
    ['2e', 'monster:masher', '2,000'],
    ['1e', 'monster:orc', '15'],
    ['1e', 'monster:Orcs: hp 8, 2', '30'],
    ['1e', 'monster:Owlbear, hp 30', '405'],
  ])('under %s, %s is %s XP', async (preset, options, xp) => {
    const game = await campaign(preset);
    expect((await game.dm(`/xp monster ${options}`)).source).toContain(`**${xp} XP**`);
  });

  test('the DM alone is told, with the abilities that were counted', async () => {
    const game = await campaign('house');
    const reply = await game.dm('/xp monster monster:ghoul');
    expect(reply).toMatchObject({ private: true, seen: '' });
    expect(reply.text).toContain('2 HD, +1 spell immunity, +2 paralysis: counts as 5 HD');
    expect((await game.as('ana')('/log')).text).not.toMatch(/ghoul/i);
  });

  test.each(['', 'monster:gobblin', 'hd:4-7', 'hd:2 abilities:juggling', 'monster:AC 6; HD 1 hd:3'])(
    '"%s" is refused',
    async (options) => {
      const game = await campaign('house');
      expect((await game.dm(`/xp monster ${options}`)).refused).toBe(true);
    },
  );

  test('abilities are completed one after another', async () => {
    const game = await campaign('house');
    expect(game.dm.suggest('/xp monster abilities:poison, regen')).toEqual(['poison, regeneration']);
  });
});

describe('shares', () => {
  test('1,001 among a character with +10%, one without and a henchman is 366, 333 and 166', async () => {
    const game = await campaign('house', CORIN, BRENNA, `${DAG} kind:henchman`);
    expect(await gains(game, '/xp award amount:1,001')).toEqual([366, 333, 166]);
  });

  test('an award is one public reply that shows the sum, and puts its characters in play', async () => {
    const game = await campaign('house', BRENNA, DAG, '/xp monster monster:orc count:3');
    const reply = await game.dm('/xp award amount:100 reason:The copse');
    expect(reply).toMatchObject({ private: false, posted: [] });
    expect(reply.text).toBe(
      '145 XP: The copse\n- Brenna +72, now 4,073\n- Dag +72, now 72\n  (45 pool + 100) / 2 = 72',
    );
    expect(game.character('Dag').inPlay).toBe(true);
    expect((await game.dm('/xp award')).text).toContain('nothing to award');
  });

  test('a multi-class character divides it evenly', async () => {
    const game = await campaign('house', ELOWEN);
    expect(await gains(game, '/xp award amount:1001')).toEqual([500, 500]);
  });

  test.each([
    ['', [60, 60], 0],
    ['amount:100 each:true', [160, 160], 0],
    ['amount:100 to:Dag', [0, 100], 120],
    ['amount:100 to:Brenna, Dag each:true', [100, 100], 120],
    ['amount:100 to:Dag pool:true', [0, 220], 0],
    ['amount:100 pool:false', [50, 50], 120],
  ])('with 120 in the pool, "%s" pays %j and leaves %i', async (options, paid, left) => {
    const game = await campaign('house', BRENNA, DAG, '/xp monster hd:4');
    expect(await gains(game, `/xp award ${options}`)).toEqual(paid);
    expect((await game.dm('/xp pool')).text).toContain(left ? `holds ${left} XP` : 'empty');
  });

  test('the dead have no share unless the DM names them', async () => {
    const game = await campaign('house', BRENNA, DAG, '/hp damage amount:30 who:Dag');
    expect(await gains(game, '/xp award amount:100')).toEqual([100, 0]);
    expect(await gains(game, '/xp award amount:100 to:party, Dag')).toEqual([50, 50]);
  });

  test.each(['amount:-5', 'amount:lots', 'amount:99,000,000', 'amount:5 to:Nobody', 'to:Dag'])(
    '"%s" is refused and changes nothing',
    async (options) => {
      const game = await campaign('house', DAG, '/xp monster hd:4');
      const before = game.records();
      expect(await game.dm(`/xp award ${options}`)).toMatchObject({ refused: true, private: true });
      expect(game.records()).toEqual(before);
    },
  );

  test.each([
    'award amount:500 to:Brenna',
    'monster monster:orc',
    'story amount:500',
    'survival amount:500',
    'gold amount:500',
    'deed who:Brenna deed:clever idea',
    'edit line:1 amount:500',
    'pool',
  ])('a player cannot /xp %s', async (line) => {
    const game = await campaign('house', BRENNA, '/xp monster hd:4');
    const before = game.records();
    expect((await game.as('ana')(`/xp ${line}`)).text).toContain('Only the DM');
    expect(game.records()).toEqual(before);
  });
});

describe('the pool', () => {
  test('like monsters share a line, which the DM can change or strike out', async () => {
    const game = await campaign(
      'house',
      '/xp monster monster:2 orcs',
      '/xp monster monster:orc',
      '/xp survival amount:50',
    );
    expect((await game.dm('/xp pool')).text).toBe('The pool holds 95 XP.\n1. 3 × Orc, 45\n2. Survival, 50');
    await game.dm('/xp edit line:2 amount:70');
    expect((await game.dm('/xp edit line:1 amount:0')).text).toContain('holds 70 XP');
    expect((await game.dm('/xp edit line:2 amount:1')).refused).toBe(true);
  });

  test.each([
    ['house', '1,040 XP'],
    ['1e', '1,020 XP'],
    ['2e', 'earns no experience'],
  ])('under %s, 1,000 gp 400 sp is "%s"', async (preset, told) => {
    const game = await campaign(preset);
    expect((await game.dm('/xp gold amount:1,000 gp 400 sp')).text).toContain(told);
  });

  test('a story award above the monsters or a tenth of a level is flagged to the DM and paid anyway', async () => {
    const game = await campaign('house', BRENNA, DAG, '/xp monster hd:7', '/xp award');
    expect((await game.dm('/xp story amount:400')).text).not.toMatch(/more than|tenth/);
    const reply = await game.dm('/xp story amount:100');
    expect(reply.text).toMatch(
      /more than this adventure's monsters, at 420 XP.\n.*tenth of a level for Dag\./,
    );
    expect(reply.seen).toBe('');
    expect(await gains(game, '/xp award')).toEqual([250, 250]);
    expect((await game.dm('/xp story amount:10')).text).toContain('monsters, at 0 XP');
  });

  test.each([
    ['fighter level:3', 'clever idea', '50 XP'],
    ['fighter level:3', 'role-playing amount:300', "Outside the book's range of 100 to 200"],
    ['fighter level:3', 'single combat monster:ghoul', '175 XP'],
    ['fighter level:3', 'creature defeated monster:2 ogres', '240 XP'],
    ['fighter level:3', 'spell researched amount:2', 'Only a wizard'],
    ['bard level:3', 'creature defeated amount:4', '20 XP'],
    ['cleric', 'granted power', '100 XP'],
    ['cleric', 'spell for the faith amount:2', '200 XP'],
    ['mage', 'spell that overcomes amount:3', '150 XP'],
    ['mage', 'spell researched', 'Give its spell levels'],
    ['thief', 'rogue skill', '200 XP'],
    ['thief', 'treasure obtained amount:150', '300 XP'],
  ])('for a %s, %s gives "%s"', async (career, deed, told) => {
    const game = await campaign('2e', `/character create name:Fay class:${career}`);
    expect((await game.dm(`/xp deed who:Fay deed:${deed}`)).text).toContain(told);
  });

  test("an individual award waits under its earner's name until they are paid", async () => {
    const game = await campaign(
      'house',
      BRENNA,
      DAG,
      '/xp deed who:Dag deed:clever idea amount:75',
      '/xp monster hd:4',
    );
    expect(await gains(game, '/xp award to:Brenna pool:true')).toEqual([120, 0]);
    expect((await game.dm('/xp pool')).text).toContain('1. Dag: clever idea, 75');
    expect(await gains(game, '/xp award')).toEqual([0, 75]);
  });
});

test('undo after any command restores the records before it', async () => {
  const lines = fc.constantFrom(
    '/xp monster monster:3 wights',
    '/xp award',
    '/xp award amount:9,000 each:true',
    '/xp award amount:300 to:Elowen pool:true',
    '/xp story amount:400',
    '/xp survival amount:40',
    '/xp gold amount:900',
    '/xp deed who:Brenna deed:clever idea',
    '/xp edit line:1 amount:0',
    '/train who:Brenna cost:1',
    '/train who:Elowen cost:0',
    '/monster keep monster:Imp: AC 3; HD 2; D 1-4',
    '/monster remove monster:Imp',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('house', '1e', '2e'),
      fc.array(lines, { minLength: 4, maxLength: 8 }),
      async (preset, played) => {
        const game = await campaign(preset, BRENNA, ELOWEN);
        for (const line of played) {
          const before = game.records();
          await game.dm(line);
          if (!isDeepStrictEqual(game.records(), before)) await game.dm('/undo');
          expect(game.records()).toEqual(before);
          await game.dm(line);
        }
        expect(xpOf(game, 'Brenna')[0]).toBeGreaterThanOrEqual(4000);
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});

test('abilities answer to the names that the book prints', async () => {
  const game = await campaign();
  const abilities = 'Armor Class 0 or lower, Level 2 or lower spells, Level 3 or greater spells';
  expect((await game.dm(`/xp monster hd:2 abilities:${abilities}`)).text).toContain('175 XP');
});
