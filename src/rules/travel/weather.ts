import { comesUp, type Dice, pickFrom } from '../../dice/dice.ts';
import type { Season } from '../calendar.ts';
import { rowAt } from '../lookup.ts';
import type { Land } from './terrain.table.ts';
import {
  type Climate,
  FROZEN,
  SEVERE_PERCENT,
  SEVERE_STORMS,
  THAWED,
  WEATHER_CHART,
  type Weather,
} from './weather.table.ts';

export interface Locale {
  readonly season: Season;
  readonly land: Land;
  readonly climate: Climate;
}

const CLIMATE_OF: Partial<Record<Land, Climate>> = { jungle: 'tropical', arctic: 'arctic' };

function isFrosty({ season, land, climate }: Locale): boolean {
  if (climate === 'arctic') return season !== 'summer';
  return season === 'winter' && climate !== 'tropical' && land !== 'desert';
}

function severeStorm(locale: Locale, dice: Dice): Weather {
  if (isFrosty(locale)) return 'blizzard';
  const { season, land, climate } = locale;
  const fitting = SEVERE_STORMS.filter(
    ({ seasons = [season], climates = [climate], lands = [land] }) =>
      seasons.includes(season) && climates.includes(climate) && lands.includes(land),
  );
  return pickFrom(fitting, dice).name;
}

/** A d6 by season, a second between two entries, and for a storm a d100 to see if it is severe. */
export function rollWeather(given: Locale, dice: Dice): Weather {
  const locale = { ...given, climate: CLIMATE_OF[given.land] ?? given.climate };
  const [, first, second] = rowAt(WEATHER_CHART[locale.season], dice.roll(6));
  const entry = second && dice.roll(6) > 3 ? second : first;
  if (entry === 'storm' && comesUp(SEVERE_PERCENT, dice)) return severeStorm(locale, dice);
  return (isFrosty(locale) ? FROZEN : THAWED)[entry] ?? entry;
}

export const isSevere = (weather: Weather): boolean =>
  weather === 'blizzard' || SEVERE_STORMS.some(({ name }) => name === weather);
