import { refusal } from '../text/refusal.ts';
import { grouped } from '../text/words.ts';
import { Fights } from './combat/fight.ts';
import { pauseReopenedRounds } from './combat/waiting.ts';
import { type Entry, type Footprint, seenBy, UNDO_REACH } from './journal.ts';
import { kindNamed } from './records.ts';
import type { Table } from './table.ts';

// An entry that the caller cannot see is passed over, or a refusal would give it away.
const isVisible = ({ actor, seating }: Table, { number }: Footprint): boolean =>
  actor.isDm || seenBy(actor, seating.journal.entry(number)?.events ?? []).length > 0;

/** By post, someone else has nearly always spoken since, so a player's last change is their own last. */
const isCallers = ({ actor, seating }: Table, { number }: Footprint): boolean =>
  actor.isDm || seating.journal.entry(number)?.actor.id === actor.id;

/** Nearly every undo is of something recent, so this many entries are searched before the rest. */
const RECENT = 30;

const footprintsBack = ({ seating }: Table, entries: number): Footprint[] =>
  seating.journal.footprintsFrom(seating.number - Math.min(entries, UNDO_REACH));

/** The latest changes that the caller knows of, newest first. */
export const recentChanges = (table: Table): Entry[] =>
  footprintsBack(table, RECENT)
    .reverse()
    .flatMap(({ number }) => table.seating.journal.entry(number) ?? [])
    .filter((entry) => seenBy(table.actor, entry.events).length > 0);

/** The entry to undo and the later ones that depend on it, oldest first. */
export function entriesToUndo(table: Table, chosen: number | undefined): Entry[] {
  const { journal, number } = table.seating;
  // What is done at the screen is mostly logged where it was told.
  const isAnywhere = table.isAtScreen && table.actor.isDm;
  const isWanted = (each: Footprint): boolean =>
    (chosen === undefined
      ? (isAnywhere || each.channel === table.channel) && isCallers(table, each)
      : each.number === chosen) && isVisible(table, each);
  let footprints = footprintsBack(table, chosen === undefined ? RECENT : number - chosen);
  if (chosen === undefined && !footprints.some(isWanted)) footprints = footprintsBack(table, UNDO_REACH);
  const first = footprints.findLast(isWanted);
  if (!first && chosen === undefined)
    throw refusal`There is nothing${table.actor.isDm ? '' : ' of yours'} to undo in this channel.`;
  if (!first) {
    throw refusal`Entry ${chosen} is not a change that can be undone. \`/log\` has the numbers; undo reaches back ${grouped(UNDO_REACH)} entries.`;
  }
  const entries = withDependants(first, footprints).flatMap((each) => journal.entry(each.number) ?? []);
  if (!table.actor.isDm && !entries.every((entry) => isPlayersOwn(table, entry))) {
    throw refusal`Only the DM can undo what rolled dice, was someone else's, or has been built on since. Ask your DM.`;
  }
  return entries;
}

function withDependants(first: Footprint, footprints: readonly Footprint[]): Footprint[] {
  const taken = [first];
  const written = new Set(first.wrote);
  for (const later of footprints) {
    if (later.number <= first.number) continue;
    if (![...later.wrote, ...later.reliedOn].some((key) => written.has(key))) continue;
    taken.push(later);
    for (const key of later.wrote) written.add(key);
  }
  return taken;
}

const isPlayersOwn = (table: Table, { actor, dice }: Entry): boolean =>
  actor.id === table.actor.id && !actor.isDm && Object.keys(dice).length === 0;

/** Puts back the records as they were before `entries`. No rule runs again, and the dice go on. */
export function undo(table: Table, entries: readonly Entry[]): void {
  const { records } = table;
  const fights = records.all(Fights);
  for (const entry of entries.toReversed()) {
    for (const [kindName, id, body] of table.seating.journal.retract(entry.number)) {
      if (body === null) records.remove(kindNamed(kindName), id);
      else records.put(kindNamed(kindName), body);
    }
  }
  pauseReopenedRounds(table, fights);
}
