import { counted } from '../../text/words.ts';
import type { Trait } from '../creature.ts';
import type { Condition, Stat } from '../effects.ts';
import { adds, VANISHED } from '../effects.ts';
import { AREA, FOE, FRIEND, SELF } from './aims.ts';
import type { Mechanics, Overlay, SpellEffect } from './spell.ts';

const FRIENDS = { takes: 'group', at: 'friends' } as const;
const TOUCHED = { ...FOE, touch: true } as const;
const FOES = { takes: 'several', at: 'foes' } as const;

const modifies = (value: number, ...stats: Stat[]): SpellEffect => ({ modifiers: adds(value, ...stats) });
const makes = (condition: Condition): SpellEffect => ({ conditions: [condition] });
const wards = (against: Trait): SpellEffect => ({
  modifiers: [
    { stat: 'ac', value: 2, against },
    { stat: 'save', value: 2, against },
  ],
});
const inures = (against: Trait): SpellEffect => ({ resists: [against], modifiers: [{ stat: 'save', value: 3, against }] });
const flight = (move: number): Mechanics => ({ ...FRIEND, effect: {}, note: () => `It gives flight at move ${move}.` });

const HOLDS: Mechanics = { ...FOES, traits: ['hold', 'mental'], effect: makes('held') };
const CHARMS: Mechanics = { ...FOE, traits: ['charm', 'mental'], effect: {} };
const FAVOURS: Mechanics = { takes: 'everyone', at: 'anyone', effect: modifies(1, 'attack', 'damage', 'save'), foesEffect: modifies(-1, 'attack', 'damage', 'save') };
const SLAYS = { traits: ['death'], save: 'negates', saveAgainst: 'death', outcomes: [{ do: 'die' }] } as const;
const SHIELD: SpellEffect = {
  immune: ['magic missile'],
  modifiers: [
    { stat: 'ac', value: 4, sets: true },
    { stat: 'ac', value: 3, sets: true, against: 'missile' },
    { stat: 'ac', value: 2, sets: true, against: 'hurled' },
    { stat: 'save', value: 1 },
  ],
};

export const GALLONS_A_LEVEL = 4;

/** What the Player's Handbooks' spells do. A row for `wizard` or `priest` is 2nd edition's. */
export const MECHANICS: readonly Overlay[] = [
  ['Cure Light Wounds', { ...FRIEND, healing: '1d8' }],
  ['Cure Serious Wounds', { ...FRIEND, healing: '2d8+1' }],
  ['Cure Critical Wounds', { ...FRIEND, healing: '3d8+3' }],
  ['Heal', { ...FRIEND, healsAllBut: '1d4' }],
  ['Heal', { healsAllBut: '0' }, 'priest'],
  ["Heroes' Feast", { ...FRIENDS, healing: '1d4+4' }],
  ['Cure Blindness', { ...FRIEND, counters: 'blind' }],
  ['Cure Blindness or Deafness', { ...FRIEND, counters: 'blind' }],
  [
    'Remove Paralysis',
    {
      ...FRIENDS,
      outcomes: [
        { do: 'cure', trait: 'paralysis' },
        { do: 'cure', trait: 'hold' },
      ],
    },
  ],
  ['Stone to Flesh', { ...FRIEND, counters: 'petrified' }],
  ['Slow Poison', { ...FRIEND, rite: 'slow poison', effect: { suspends: 'poison' } }],
  ['Slow Poison', { reaches: '1 turn/level' }, 'cleric'],
  ['Neutralize Poison', { ...FRIEND, rite: 'neutralize poison' }],
  ["Death's Door", { ...FRIEND, rite: "death's door" }],
  ['Raise Dead', { ...FRIEND, rite: 'raise dead', reaches: '1 day/level' }],
  ['Resurrection', { ...FRIEND, rite: 'resurrection', reaches: '10 years/level' }],

  ['Cause Light Wounds', { ...TOUCHED, damage: '1d8' }],
  ['Cause Serious Wounds', { ...TOUCHED, damage: '2d8+1' }],
  ['Cause Critical Wounds', { ...TOUCHED, damage: '3d8+3' }],
  ['Harm', { ...TOUCHED, harmsAllBut: '1d4' }],
  ['Cause Blindness', { ...TOUCHED, save: 'negates', effect: makes('blind') }],
  ['Slay Living', { ...FOE, ...SLAYS }],
  ['Slay Living', TOUCHED, 'priest'],
  ['Finger of Death', { ...FOE, ...SLAYS, saveAgainst: 'spell' }],
  ['Disintegrate', { ...FOE, outcomes: [{ do: 'die' }] }],
  ['Flesh to Stone', { ...FOE, save: 'negates', saveAgainst: 'petrification', effect: makes('petrified') }],

  ['Magic Missile', { ...FOES, traits: ['magic missile'], damage: '1d4+1', missiles: (level) => Math.ceil(level / 2) }],
  ['Magic Missile', { peaksAt: 9 }, 'wizard'],
  ['Burning Hands', { ...FOES, traits: ['fire'], damage: '1/level' }],
  ['Burning Hands', { damage: '1d3 + 2/level', peaksAt: 10 }, 'wizard'],
  ['Shocking Grasp', { ...TOUCHED, traits: ['lightning'], damage: '1d8 + 1/level' }],
  ['Fireball', { ...AREA, traits: ['fire'], damage: '1d6/level' }],
  ['Fireball', { peaksAt: 10 }, 'wizard'],
  ['Lightning Bolt', { ...AREA, traits: ['lightning'], damage: '1d6/level' }],
  ['Lightning Bolt', { peaksAt: 10 }, 'wizard'],
  ['Delayed Blast Fireball', { ...AREA, traits: ['fire'], damage: '1d6/level + 1/level' }],
  ['Delayed Blast Fireball', { peaksAt: 10 }, 'wizard'],
  ['Cone of Cold', { ...AREA, traits: ['cold'], damage: '1d4/level + 1/level' }],
  ['Ice Storm', { ...AREA, traits: ['cold'], damage: '3d10' }],
  ['Flame Strike', { ...FOES, traits: ['fire'], damage: '6d8' }],
  ['Fire Storm', { ...AREA, traits: ['fire'], damage: '2d8 + 1/level' }],
  ['Fire Seeds', { ...FOES, traits: ['fire'], damage: '2d8' }],
  ['Call Lightning', { ...AREA, traits: ['lightning'], damage: '2d8 + 1d8/level', repeats: '1 turn' }],
  ['Produce Fire', { ...AREA, traits: ['fire'], damage: '1d4', repeats: '1 round' }],
  ['Produce Fire', { damage: '1d4 + 1/level' }, 'priest'],
  ['Blade Barrier', { ...AREA, damage: '8d8', repeats: '1 round' }],
  ['Wall of Fire', { ...AREA, traits: ['fire'], damage: '2d6 + 1/level', repeats: '1 round', concentration: true }, 'magic-user'],
  ['Wall of Fire', { ...AREA, traits: ['fire'], damage: '4d4 + 1/level', repeats: '1 round', concentration: true }, 'druid'],
  ['Fire Trap', { ...AREA, at: 'anyone', traits: ['fire'], damage: '1d4 + 1/level' }],
  ['Explosive Runes', { ...AREA, at: 'anyone', damage: '6d4+6', save: 'half' }],
  ['Glyph of Warding', { ...AREA, at: 'anyone', damage: '2/level', save: 'half' }],
  ['Glyph of Warding', { damage: '1d4/level' }, 'priest'],
  ['Chill Touch', { ...TOUCHED, damage: '1d4', repeats: '1 round' }],
  ['Flaming Sphere', { ...FOE, traits: ['fire'], damage: '2d4', repeats: '1 round' }],
  ["Melf's Acid Arrow", { ...TOUCHED, traits: ['acid'], damage: '2d4', note: () => 'The DM applies any later rounds of acid.' }],
  ["Melf's Minute Meteors", { ...TOUCHED, traits: ['fire'], damage: '1d4', note: () => 'That is one meteor. The DM applies the others.' }],
  ['Flame Arrow', { ...FOE, traits: ['fire'], damage: '1d6+4d6', note: () => 'That is one bolt. The DM applies any others, and any save.' }, 'wizard'],
  ['Vampiric Touch', { ...TOUCHED, damage: '1d6/2 levels', peaksAt: 12, note: () => "The DM adds the hit points to the caster's." }],
  ['Shout', { ...AREA, damage: '2d6', save: 'half' }],
  ['Cloudkill', { ...AREA, traits: ['poison'], damage: '1d10', repeats: '1 round', note: () => 'The DM says which weak creatures die outright.' }, 'wizard'],
  ['Chain Lightning', { ...FOE, traits: ['lightning'], damage: '1d6/level', peaksAt: 12, note: () => 'That is the first stroke. The DM applies its arcs.' }],
  ['Meteor Swarm', { ...AREA, traits: ['fire'], damage: '10d4', note: () => 'That is one sphere. The DM applies any that overlap.' }, 'wizard'],
  ['Magical Stone', { ...TOUCHED, damage: '1d4', note: () => 'That is one stone. The DM applies the others.' }],
  ['Shillelagh', { ...TOUCHED, damage: '2d4', repeats: '1 round' }, 'priest'],
  ['Flame Blade', { ...TOUCHED, traits: ['fire'], damage: '1d4+4', repeats: '1 round' }],
  ['Produce Flame', { ...TOUCHED, traits: ['fire'], damage: '1d4+1', repeats: '1 round' }, 'priest'],
  ['Spike Growth', { ...AREA, damage: '2d4', repeats: '1 round' }],

  ['Sleep', { ...AREA, traits: ['sleep'], budget: 'heads', effect: { ...makes('asleep'), fragile: true } }],
  ['Sleep', { budget: 'hit dice' }, 'wizard'],
  ['Hold Person', { ...HOLDS, personsOnly: true, most: '3', saveBonuses: [-2, -1, 0] }],
  ['Hold Person', { most: '4', saveBonuses: [-3, -1, 0] }, 'magic-user', 'wizard'],
  ['Hold Person', { most: '1d4' }, 'wizard', 'priest'],
  ['Hold Monster', { ...HOLDS, most: '4', saveBonuses: [-3, -1, 0] }],
  ['Hold Monster', { most: '1d4' }, 'wizard'],
  ['Charm Person', { ...CHARMS, personsOnly: true }],
  ['Charm Monster', CHARMS],
  ['Charm Person or Mammal', CHARMS],
  ['Blindness', { ...FOE, effect: makes('blind') }],
  ['Web', { ...AREA, save: 'negates', saveBonuses: [-2], effect: makes('entangled'), note: () => 'The DM frees those of Strength 13 or great bulk as they break out.' }],
  ['Faerie Fire', { ...FOES, at: 'anyone', effect: modifies(-2, 'ac') }],
  ['Faerie Fire', { note: () => 'In twilight or better the DM halves the bonus to hit them.' }, 'priest'],
  ["Silence 15' Radius", { ...AREA, at: 'anyone', save: 'negates', effect: makes('silenced') }],
  ['Slow', { ...AREA, most: '1/level', counters: 'hasted', effect: makes('slowed') }],
  ['Slow', { saveBonuses: [-4] }, 'wizard'],
  ['Haste', { ...FRIENDS, most: '1/level', counters: 'slowed', effect: makes('hasted') }],

  ['Bless', { ...FRIENDS, notInMelee: true, effect: modifies(1, 'attack', 'morale') }],
  ['Curse', { ...AREA, effect: modifies(-1, 'attack', 'morale') }],
  ['Chant', { ...FAVOURS, concentration: true }],
  ['Prayer', FAVOURS],
  ['Protection from Evil', { ...FRIEND, effect: wards('evil') }],
  ["Protection from Evil 10' Radius", { ...FRIENDS, effect: wards('evil') }],
  ['Protection from Good', { ...FRIEND, effect: wards('good') }],
  ["Protection from Good 10' Radius", { ...FRIENDS, effect: wards('good') }],
  ['Shield', { ...SELF, effect: SHIELD }],
  ['Armor', { ...FRIEND, withstands: '8 + 1/level', effect: { modifiers: [{ stat: 'ac', value: 6, sets: true, unless: 'armour' }] } }],
  ['Resist Cold', { ...FRIEND, effect: inures('cold') }],
  ['Resist Fire', { ...FRIEND, effect: inures('fire') }],
  ['Invisibility', { ...FRIEND, effect: VANISHED }],
  ['Invisibility', { duration: '24 hours' }, 'wizard'],
  ['Improved Invisibility', { ...FRIEND, effect: makes('invisible') }],
  ['Fly', flight(12)],
  ['Fly', flight(18), 'wizard'],

  ['Detect Magic', { onItems: 'auras', note: () => 'The DM tells of any magic that is not carried.' }],
  ['Identify', { onItems: 'natures' }],
  ['Read Magic', { onItems: 'scrolls' }],
  ['Remove Curse', { onItems: 'curses' }],
  ['Dispel Magic', { onItems: 'curses', note: () => 'The DM says which spells it ends.' }],

  ['Light', { ...FRIEND, effect: { outlivesBearer: true, lightFeet: 20 } }],
  ['Continual Light', { ...FRIEND, effect: { outlivesBearer: true, lightFeet: 60 } }],
  ['Darkness', { duration: '3 turns + 1/2 turn/level' }, 'cleric', 'priest'],
  ['Create Water', { ...SELF, note: (level) => `It makes ${counted(GALLONS_A_LEVEL * level, 'gallon')}.` }, 'cleric', 'priest'],
  ['Spiritual Hammer', { note: () => 'The casting uses up a war hammer.' }],
];
