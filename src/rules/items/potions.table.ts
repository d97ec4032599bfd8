import type { Band } from '../bands.ts';
import { adds, VANISHED } from '../effects.ts';
import { FRIEND } from '../spells/aims.ts';
import type { Enchantment, Power, Variant } from './enchantment.ts';

export const POTION_LASTS = '1d4+4 turns';

/** The segments between the drinking and the effect. */
export const POTION_ONSET = '1d4+1';

const lasting = (effect: Power['effect'], remark?: string): Power => ({ ...FRIEND, duration: POTION_LASTS, effect, remark });

export const ETHEREAL = lasting({ conditions: ['ethereal'], immune: ['melee', 'missile'], gifts: ['bodiless'] }, 'Nothing in the material world can be struck.');

const giant = (from: number, to: number, kind: string, pounds: number, damage: number, barsPercent: number, rocks: string): Variant => ({
  from,
  to,
  label: `(${kind} giant)`,
  parts: { powers: [lasting({ overrides: { damage, barsPercent, extraCoins: 10 * (pounds - 35) } }, `+${damage} to damage. Hurled rocks: ${rocks}.`)] },
});

const WHOLESOME = ['Potion of Healing', 'Potion of Extra-Healing', 'Potion of Flying', 'Potion of Fire Resistance', 'Potion of Invulnerability', 'Potion of Levitation'];

/** The 2nd edition Dungeon Master's Guide. Any other potion is timed and left to the DM. */
export const POTIONS: readonly Enchantment[] = [
  { name: 'Potion of Healing', powers: [{ ...FRIEND, healing: '2d4+2' }] },
  {
    name: 'Potion of Extra-Healing',
    charges: '3',
    powers: [
      { ...FRIEND, name: 'all of it', healing: '3d8+3', cost: 3 },
      { ...FRIEND, name: 'one dose', aliases: ['dose', '1'], healing: '1d8' },
    ],
  },
  { name: 'Potion of Flying', powers: [lasting({}, 'Flying move 18, half that climbing and twice that diving, at class B.')] },
  { name: 'Potion of Gaseous Form', powers: [lasting({ conditions: ['gaseous'], immune: ['melee', 'missile', 'cold', 'acid', 'poison', 'magic missile'], gifts: ['bodiless'] }, 'Move 3, through any gap that lets air by. A whirlwind does double damage.')] },
  {
    name: 'Potion of Giant Strength',
    variants: [
      giant(1, 6, 'hill', 485, 7, 50, '1d6, 80 yards'),
      giant(7, 10, 'stone', 535, 8, 60, '1d12, 160 yards'),
      giant(11, 14, 'frost', 635, 9, 70, '1d8, 100 yards'),
      giant(15, 17, 'fire', 785, 10, 80, '1d8, 120 yards'),
      giant(18, 19, 'cloud', 935, 11, 90, '1d10, 140 yards'),
      giant(20, 20, 'storm', 1235, 12, 95, '1d12, 160 yards'),
    ],
  },
  { name: 'Potion of Growth', charges: '4', powers: ['one dose', 'two doses', 'three doses', 'all of it'].map((name, index) => ({ ...lasting({}, `${6 * (index + 1)} feet taller, with gear to match and no bonus in a fight.`), name, cost: index + 1 })).reverse() },
  {
    name: 'Potion of Heroism',
    powers: [
      {
        ...lasting({}),
        heroism: [
          [0, 4, '4d10'],
          [1, 3, '3d10+1'],
          [4, 2, '2d10+2'],
          [7, 1, '1d10+3'],
          [10, 0, '0'],
        ],
      },
    ],
  },
  {
    name: 'Potion of Super-Heroism',
    powers: [
      {
        ...lasting({}),
        duration: '5d6 rounds',
        heroism: [
          [0, 6, '5d10'],
          [1, 5, '4d10+1'],
          [4, 4, '3d10+2'],
          [7, 3, '2d10+3'],
          [10, 2, '1d10+4'],
          [13, 0, '0'],
        ],
      },
    ],
  },
  { name: 'Potion of Speed', powers: [{ ...lasting({ conditions: ['hasted'] }, 'The drinker ages a year.'), duration: '5d4 rounds' }] },
  { name: 'Potion of Invisibility', powers: [lasting(VANISHED)] },
  { name: 'Potion of Invulnerability', powers: [{ ...lasting({ modifiers: adds(2, 'ac', 'save') }, 'The DM says which attacks are too weak or too mundane to harm.'), duration: '5d4 rounds' }] },
  { name: 'Potion of Fire Resistance', powers: [{ ...lasting({ modifiers: [{ stat: 'save', value: 4, against: 'fire' }], softens: { trait: 'fire', perDie: 2 } }, 'Ordinary fire does no harm.'), duration: '1 turn' }] },
  { name: 'Potion of Treasure Finding', mixes: 'lethally' },
  { name: 'Potion of Poison', posesAs: WHOLESOME, powers: [{ takes: 'one', at: 'foes', traits: ['poison'], save: 'negates', saveAgainst: 'poison', outcomes: [{ do: 'die' }] }] },
  { name: 'Potion of Delusion', posesAs: WHOLESOME, deludes: true, mixes: 'safely' },
  { name: 'Elixir of Madness', posesAs: ['Elixir of Health'] },
  { name: 'Philter of Stammering and Stuttering', posesAs: ['Philter of Glibness'] },
  { name: 'Oil of Fumbling', posesAs: ['Oil of Slipperiness'] },
  { name: 'Oil of Etherealness', powers: [ETHEREAL] },
];

export interface Mixture extends Band {
  readonly result: string;
  /** What is left of each potion, in an order that is rolled. Without end, it is permanent. */
  readonly potency: readonly [number, number];
  readonly harm?: Power['outcomes'];
}

export const LETHAL_MIXTURE: Mixture = { from: 2, to: 3, result: 'a deadly poison', potency: [0, 0], harm: [{ do: 'die' }] };

/** Table 111, for a potion that is drunk on top of another. */
export const MIXTURES: readonly Mixture[] = [
  { from: 1, to: 1, result: 'an explosion, which also does 1d10 to all within 5 feet', potency: [0, 0], harm: [{ do: 'damage', dice: '6d10' }] },
  LETHAL_MIXTURE,
  {
    from: 4,
    to: 8,
    result: 'a mild poison; one is cancelled and one halved',
    potency: [0, 0.5],
    harm: [
      { do: 'say', text: 'is sick, and has a point less of Strength and Dexterity' },
      { do: 'effect', effect: { name: 'nausea', lasts: POTION_LASTS, modifiers: adds(-1, 'str', 'dex') } },
    ],
  },
  { from: 9, to: 15, result: 'both are destroyed', potency: [0, 0] },
  { from: 16, to: 25, result: 'one is cancelled', potency: [0, 1] },
  { from: 26, to: 35, result: 'both are halved', potency: [0.5, 0.5] },
  { from: 36, to: 90, result: 'both work, unless they are opposites', potency: [1, 1] },
  { from: 91, to: 99, result: 'one is half as strong again', potency: [1, 1.5] },
  { from: 100, to: 100, result: 'one is cancelled and one permanent', potency: [0, Number.POSITIVE_INFINITY] },
];
