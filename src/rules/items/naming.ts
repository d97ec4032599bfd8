import type { Named } from '../../text/names.ts';
import type { Creature } from '../creature.ts';
import type { Item } from '../gear/gear.ts';
import { itemName } from '../gear/items.ts';
import { isCarried } from '../gear/places.ts';
import type { Rules } from '../settings.ts';

/** "Ring of Spell Storing" answers to "spell storing" and "storing" too. */
export const shortNames = (name: string): string[] =>
  / of (?:the )?((?:\w+ (?=[A-Z]))?(.+))/.exec(name)?.slice(1) ?? [];

export const carriedBy = (bearer: Creature, rules: Rules): Item[] =>
  bearer.kind === 'monster'
    ? (bearer.items ?? [])
    : bearer.items.filter((item) => isCarried(bearer, item, rules));

/** By the names that players know them by. */
export const namedItems = (items: readonly Item[]): (Named & { readonly item: Item })[] =>
  items.map((item) => {
    const name = itemName(item);
    return { name, item, aliases: shortNames(name) };
  });
