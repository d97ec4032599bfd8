import { listedPoisons } from '../../rules/poisons/catalogue.ts';
import type { Poison } from '../../rules/poisons/poison.ts';
import { isCalled, matchesOf, nameKey } from '../../text/names.ts';
import { refusal } from '../../text/refusal.ts';
import { defineKind } from '../records.ts';
import type { Table } from '../table.ts';

/** One of the DM's own. Its id is its name's key. */
type OwnPoison = Poison & { readonly id: string };

// Each is small, so its card is the whole of it and listing them is one read.
export const OwnPoisons = defineKind<OwnPoison, OwnPoison>({
  name: 'poison',
  card: (poison) => poison,
  limit: [200, 'poisons of its own', 'poison remove'],
});

/** The listed poisons and the DM's own, which players must not be offered. */
export const allPoisons = (table: Table): Poison[] => [
  ...table.records.cards(OwnPoisons),
  ...listedPoisons(table.rules),
];

/** The poison of exactly this name, as a stat block or an item gives it. */
export function poisonCalled(table: Table, name: string): Poison | undefined {
  return matchesOf(name, allPoisons(table)).find((poison) => isCalled(poison, name));
}

/** Keeps one of the DM's own, in the place of any earlier one of that name. */
export function keepPoison(table: Table, poison: Poison): void {
  const id = nameKey(poison.name);
  if (!table.records.get(OwnPoisons, id) && poisonCalled(table, poison.name))
    throw refusal`${poison.name} is a listed poison. Give yours another name.`;
  table.records.keep(OwnPoisons, { ...poison, id });
}
