import type { Character } from '../../rules/characters/character.ts';
import { sum } from '../../rules/terms.ts';
import { Characters } from '../creatures.ts';
import type { Change } from '../records.ts';

export const totalXp = (character: Character): number => sum(character.careers.map((career) => career.xp));

/** The XP of each character whose classes, levels or XP changed, by id. The journal keeps it for the chronicle's chart. */
export function xpAfter(changes: readonly Change[]): Record<string, number> | undefined {
  let totals: Record<string, number> | undefined;
  for (const { kind, id, before, record } of changes) {
    const character = kind === Characters ? (record as Character | undefined) : undefined;
    // Every command comes this way, and a search is far cheaper than parsing the earlier sheet.
    if (character && !before?.includes(JSON.stringify(character.careers))) {
      totals ??= {};
      totals[id] = totalXp(character);
    }
  }
  return totals;
}
