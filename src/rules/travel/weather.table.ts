import type { Season } from '../calendar.ts';
import type { FeatureName, Land } from './terrain.table.ts';

/** Each kind of day, and what it counts as in Tables 75 and 82 of the 2nd edition Dungeon Master's Guide. */
export const WEATHERS = {
  clear: [],
  windy: [],
  overcast: ['overcast'],
  fog: ['heavy fog'],
  rain: ['light rain'],
  flurries: ['overcast'],
  snow: ['snow', 'overcast'],
  storm: ['heavy rain'],
  snowstorm: ['snow', 'overcast'],
  thunderstorm: ['torrential rain'],
  tornado: ['heavy rain', 'gale'],
  hurricane: ['torrential rain', 'gale'],
  'flash flood': ['torrential rain', 'river'],
  blizzard: ['blizzard'],
} as const satisfies Record<string, readonly FeatureName[]>;
export type Weather = keyof typeof WEATHERS;

type Row = readonly [lowest: number, first: Weather, second?: Weather];

const MILD: readonly Row[] = [
  [1, 'clear'],
  [4, 'windy'],
  [5, 'rain', 'fog'],
  [6, 'storm'],
];

// The house chart, for a d6.
export const WEATHER_CHART: Readonly<Record<Season, readonly Row[]>> = {
  spring: MILD,
  summer: [
    [1, 'clear'],
    [4, 'overcast'],
    [5, 'rain'],
    [6, 'storm'],
  ],
  autumn: MILD,
  winter: [
    [1, 'clear', 'overcast'],
    [4, 'overcast', 'windy'],
    [5, 'overcast', 'flurries'],
    [6, 'snow', 'storm'],
  ],
};

export const SEVERE_PERCENT = 15;

export const CLIMATES = ['temperate', 'coastal', 'tropical', 'arctic'] as const;
export type Climate = (typeof CLIMATES)[number];

interface SevereStorm {
  readonly name: Weather;
  readonly seasons?: readonly Season[];
  readonly climates?: readonly Climate[];
  readonly lands?: readonly Land[];
}

// The house rules name the storms and leave their fit open. In a frost it is always a blizzard.
export const SEVERE_STORMS: readonly SevereStorm[] = [
  { name: 'thunderstorm' },
  { name: 'tornado', seasons: ['spring', 'summer'], climates: ['temperate', 'coastal'], lands: ['plain', 'scrub'] },
  { name: 'hurricane', seasons: ['summer', 'autumn'], climates: ['coastal', 'tropical'], lands: ['plain', 'scrub', 'forest', 'hills', 'swamp', 'jungle'] },
  { name: 'flash flood', lands: ['desert', 'hills', 'mountains', 'swamp', 'jungle'] },
];

/** What the chart's entries become in a frost, and where there is none. */
export const FROZEN: Partial<Record<Weather, Weather>> = { rain: 'snow', storm: 'snowstorm' };
export const THAWED: Partial<Record<Weather, Weather>> = { flurries: 'rain', snow: 'rain' };
