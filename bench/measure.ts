import { median } from './median.ts';
import { Rig } from './rig.ts';
import type { Scenario } from './scenario.ts';
import { dice } from './scenarios/dice.ts';
import { Stage } from './stage.ts';
import { residentMegabytes, settledCpuMs } from './usage.ts';

const BATCHES = 5;
const WARM_UP_RUNS = 1000;
const LONGEST_WARM_UP_MS = 4000;
const WARM_UP_STEP = 25;
const MANY_SERVERS = 2500;
const LONG_JOURNAL = 100_000;

export interface Comparison {
  readonly baseline: number;
  readonly measured: number;
  readonly ratio: number;
}

/** The two take turns and the ratio is the median turn's, since a machine's speed drifts. */
async function compare<T>(
  baseline: T,
  measured: T,
  measure: (each: T) => Promise<number>,
): Promise<Comparison> {
  const turns: [number, number][] = [];
  for (let turn = 0; turn < BATCHES; turn++) turns.push([await measure(baseline), await measure(measured)]);
  return {
    baseline: median(turns.map(([a]) => a)),
    measured: median(turns.map(([, b]) => b)),
    ratio: median(turns.map(([a, b]) => b / a)),
  };
}

/** A slow scenario gets through less of its warm-up, and has batches that are smaller to match. */
async function compareCpu(baseline: Stage, measured: Stage): Promise<Comparison> {
  const deadline = performance.now() + LONGEST_WARM_UP_MS;
  let runs = 0;
  for (; runs < WARM_UP_RUNS && performance.now() < deadline; runs += WARM_UP_STEP)
    for (const stage of [baseline, measured]) await stage.cpuMsEach(WARM_UP_STEP);
  return compare(baseline, measured, (stage) => stage.cpuMsEach(Math.ceil(runs / 4)));
}

/** V8 takes some thousands of requests to finish compiling the socket and HTTP code that all commands share. */
async function warmed(rig: Rig): Promise<Stage> {
  const stage = await Stage.set(rig, dice);
  await stage.cpuMsEach(4000);
  return stage;
}

/** The floor answers whatever is sent, and borrows Castellan's definitions so that the same lines can be. */
export async function startPair(servers?: number): Promise<Pair> {
  const castellan = await Rig.start('castellan', servers);
  const floor = await Rig.start('floor', servers);
  floor.discord.commands = castellan.discord.commands;
  return { floor, castellan };
}

export interface Pair {
  readonly floor: Rig;
  readonly castellan: Rig;
}

export async function warmUp({ floor, castellan }: Pair): Promise<void> {
  await warmed(floor);
  await warmed(castellan);
}

export async function cpuAgainstFloor({ floor, castellan }: Pair, scenario: Scenario): Promise<Comparison> {
  return compareCpu(await Stage.set(floor, scenario), await Stage.set(castellan, scenario));
}

export async function longestHoldMs({ castellan }: Pair, scenario: Scenario): Promise<number> {
  const stage = await Stage.set(castellan, scenario);
  return castellan.longestHoldMs(async () => void (await stage.cpuMsEach(scenario.holdRuns ?? 20)));
}

/** Fills the journal with copies of its first entry. */
export function lengthenJournal(rig: Rig): void {
  rig.database.exec(`
    WITH RECURSIVE later (number) AS (
      SELECT max(number) + 1 FROM journal UNION ALL SELECT number + 1 FROM later WHERE number < ${LONG_JOURNAL})
    INSERT INTO journal (campaign, number, request, body)
      SELECT campaign, later.number, request + later.number, body FROM later, (SELECT * FROM journal LIMIT 1)`);
}

export async function cpuWithLongJournal(): Promise<Comparison> {
  const [small, large] = [
    await warmed(await Rig.start('castellan')),
    await warmed(await Rig.start('castellan')),
  ];
  lengthenJournal(large.rig);
  return compareCpu(small, large);
}

export async function withManyServers(): Promise<Record<'startMs' | 'megabytes' | 'cpuMs', Comparison>> {
  const { floor, castellan } = await startPair(MANY_SERVERS);
  const startMs = await compare(floor, castellan, (rig) => rig.restart());
  for (const { discord } of [floor, castellan])
    for (const guild of discord.guilds.values()) await guild.join('DM', 'ManageGuild').run('/campaign start');
  const megabytes = await compare(floor, castellan, async ({ pid }) => {
    await settledCpuMs(pid);
    return residentMegabytes(pid);
  });
  const cpuMs = await compareCpu(await warmed(await Rig.start('castellan')), await warmed(castellan));
  return { startMs, megabytes, cpuMs };
}
