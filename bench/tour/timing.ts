import { setImmediate as tick } from 'node:timers/promises';
import { loadCommands } from '../../src/dispatch/load.ts';
import { startPair, warmUp } from '../measure.ts';
import { median } from '../median.ts';
import { settledCpuMs } from '../usage.ts';
import { tourOf } from './campaign.ts';
import { AtLocalTable, OnDiscord, ROSTER, type Venue } from './venues.ts';

export const LARGE = 10;
const PASSES = 12;
/** A line is known by its words at the usual size. */
const NAMES = tourOf(1, ROSTER).stops;

/** CPU milliseconds, by the line or the autocomplete. */
export type Times = ReadonlyMap<string, number>;

export interface Timed {
  readonly stops: Times;
  readonly suggestions: Times;
}

export type Tour = Record<'floor' | 'discord' | 'discordLarge' | 'local' | 'localLarge', Timed>;

/** One venue with one size of campaign, and every pass's samples. */
class Leg {
  readonly #stops = new Map<string, number[]>();
  readonly #suggestions = new Map<string, number[]>();

  constructor(
    private readonly venue: Venue,
    private readonly size: number,
  ) {}

  async pass(): Promise<void> {
    const { venue, size } = this;
    const { setUp, stops } = tourOf(size, ROSTER);
    venue.open(size);
    for (const line of setUp) await this.#cpuMs(() => venue.play(line));
    for (const [index, line] of stops.entries()) {
      for (const [name, ask] of venue.suggestions?.(line) ?? [])
        await this.#note(this.#suggestions, name, ask);
      await this.#note(this.#stops, `${index + 1} ${NAMES[index]}`, () => venue.play(line));
    }
  }

  get timed(): Timed {
    const medians = (samples: Map<string, number[]>): Times =>
      new Map([...samples].map(([name, times]) => [name, median(times)]));
    return { stops: medians(this.#stops), suggestions: medians(this.#suggestions) };
  }

  async #note(samples: Map<string, number[]>, name: string, act: () => Promise<unknown>): Promise<void> {
    samples.set(name, [...(samples.get(name) ?? []), await this.#cpuMs(act)]);
  }

  async #cpuMs(act: () => Promise<unknown>): Promise<number> {
    const before = await settledCpuMs(this.venue.pid);
    await act();
    const after = await settledCpuMs(this.venue.pid);
    // What the line printed last must not pass for the next one's answer.
    await tick();
    await tick();
    return after - before;
  }
}

export async function timeTour(): Promise<Tour> {
  const pair = await startPair();
  await warmUp(pair);
  const commands = await loadCommands();
  const discord = new OnDiscord(pair.castellan, commands);
  const local = await AtLocalTable.start();
  const legs = {
    floor: new Leg(new OnDiscord(pair.floor, commands), 1),
    discord: new Leg(discord, 1),
    discordLarge: new Leg(discord, LARGE),
    local: new Leg(local, 1),
    localLarge: new Leg(local, LARGE),
  };
  try {
    for (let pass = 0; pass < PASSES; pass++) for (const leg of Object.values(legs)) await leg.pass();
  } finally {
    await local.close();
  }
  return Object.fromEntries(Object.entries(legs).map(([name, leg]) => [name, leg.timed])) as Tour;
}
