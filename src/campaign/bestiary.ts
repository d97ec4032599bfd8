import { known } from '../rules/lookup.ts';
import { BESTIARIES } from '../rules/monsters/bestiary.ts';
import { type Encounter, findEncounter } from '../rules/monsters/encounter.ts';
import { indexOfNames, type Mention, mentionsIn, type NameIndex } from '../rules/monsters/mentions.ts';
import type { StatBlock } from '../rules/monsters/monster.ts';
import { suggestEntries } from '../rules/monsters/names.ts';
import type { Entry } from '../rules/monsters/rows.ts';
import { UNNAMED } from '../rules/monsters/stat-line/read.ts';
import type { Edition } from '../rules/settings.ts';
import { nameKey } from '../text/names.ts';
import { refusal } from '../text/refusal.ts';
import { defineKind } from './records.ts';
import type { Table } from './table.ts';

/** A monster of the DM's own. Its id is the key of its name. */
interface Kept {
  readonly id: string;
  readonly stats: StatBlock;
}

const KeptMonsters = defineKind<Kept, { id: string; name: string }>({
  name: 'kept monster',
  card: ({ id, stats }) => ({ id, name: stats.name }),
  limit: [500, 'monsters', 'monster remove'],
});

/** The DM's kept monsters. A stat block is read only when it is asked for. */
export const keptMonsters = (table: Table): Entry[] =>
  table.records.cards(KeptMonsters).map(({ id, name }) => ({
    name,
    get stats(): StatBlock {
      return known(table.records.get(KeptMonsters, id)).stats;
    },
  }));

/** The DM's monsters, and then the books'. One of the DM's takes the place of a book's of the same name. */
export function bestiary(table: Table): readonly Entry[] {
  const books = BESTIARIES[table.rules.edition];
  const kept = keptMonsters(table);
  if (kept.length === 0) return books;
  const replaced = new Set(kept.map(({ name }) => name.toLowerCase()));
  return [...kept, ...books.filter(({ name }) => !replaced.has(name.toLowerCase()))];
}

/** What the DM typed for a monster: a name, perhaps with a count, or a pasted stat line. */
export const statBlockOf = (typed: string, table: Table): Encounter =>
  findEncounter(typed, bestiary(table), table.rules);

export const suggestMonsters = (typed: string, table: Table): string[] =>
  suggestEntries(typed, bestiary(table));

const bookIndexes: Partial<Record<Edition, NameIndex>> = {};

/** The monsters that a row of a table names, the DM's own before the books'. */
export function monstersNamedIn(text: string, table: Table): Mention[] {
  const { edition } = table.rules;
  bookIndexes[edition] ??= indexOfNames(BESTIARIES[edition]);
  return mentionsIn(text, [indexOfNames(keptMonsters(table)), bookIndexes[edition]]);
}

/** Whether it replaced one of the same name. */
export function keepMonster(table: Table, stats: StatBlock): boolean {
  if (stats.name === UNNAMED) throw refusal`Give it a **name** to keep it under.`;
  const id = nameKey(stats.name);
  const replaces = table.records.get(KeptMonsters, id) !== undefined;
  table.records.keep(KeptMonsters, { id, stats });
  return replaces;
}

export const forgetMonster = (table: Table, name: string): void =>
  table.records.remove(KeptMonsters, nameKey(name));
