import type { Line, Scenario } from '../scenario.ts';

const SPELLS = 'cure light wounds x3, bless, hold person x2, prayer';

const setUp: readonly Line[] = [
  'DM: /campaign start',
  'DM: /character create name:Odo class:cleric level:5 hp:30 scores:10 10 16 10 10 10',
  'DM: /character create name:Brenna class:fighter level:5 hp:40',
  'DM: /character create name:Pip class:thief level:5 hp:20',
  `DM: /spell prepare who:Odo spells:${SPELLS}`,
];

const everyday = { target: 3, setUp };
const suggesting = { target: 2, setUp };

export const spells: Scenario[] = [
  { ...everyday, name: '/spell show', timed: 'Ana: /spell show spell:hold person', shows: /Cleric 2/ },
  { ...everyday, name: '/spell book', timed: 'DM: /spell book who:Odo', shows: /Prayer/ },
  {
    ...everyday,
    name: '/spell prepare',
    timed: `DM: /spell prepare who:Odo spells:${SPELLS}`,
    shows: /next rest/,
  },
  {
    ...everyday,
    name: '/cast',
    between: () => ['DM: /spell prepare who:Odo now:true', 'DM: /hp damage amount:1 who:Brenna'],
    timed: 'DM: /cast who:Odo spell:cure light wounds target:Brenna',
    shows: /heals/,
  },
  {
    ...everyday,
    name: '/rest',
    between: () => ['DM: /cast who:Odo spell:bless'],
    timed: 'DM: /rest',
    shows: /prepares Bless/,
  },
  {
    ...suggesting,
    name: 'autocomplete of any spell',
    timed: 'Ana: suggest /spell show spell:fire',
    shows: /Fireball/,
  },
  {
    ...suggesting,
    name: 'autocomplete of a prepared spell',
    timed: 'DM: suggest /cast who:Odo spell:cu',
    shows: /Cure/,
  },
  {
    ...suggesting,
    name: 'autocomplete of a list of spells',
    timed: 'DM: suggest /spell prepare who:Odo spells:bless, cu',
    shows: /Cure/,
  },
];
