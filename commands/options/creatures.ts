import { WHOLE_PARTY } from '../../src/campaign/characters/making.ts';
import {
  type CharacterCard,
  Characters,
  checkMayActFor,
  creatureWithId,
  livingParty,
  type MonsterCard,
  Monsters,
  mayActFor,
} from '../../src/campaign/creatures.ts';
import type { Table } from '../../src/campaign/table.ts';
import { type Option, parsed, type RawOptions, refined } from '../../src/dispatch/options.ts';
import type { Character } from '../../src/rules/characters/character.ts';
import type { Creature } from '../../src/rules/creature.ts';
import { groupBy, known } from '../../src/rules/lookup.ts';
import { listed } from '../../src/text/markup.ts';
import { findNamed, isCalled, matchesOf, type Named, nameKey, suggestNamed } from '../../src/text/names.ts';
import { refusal } from '../../src/text/refusal.ts';
import { singular } from '../../src/text/words.ts';
import { suggestLast } from './lists.ts';

type Card = CharacterCard | MonsterCard;
type Cards = (table: Table) => Card[];

const characterCards = (table: Table): CharacterCard[] =>
  table.records.cards(Characters).filter((card) => !card.retired);

/** The party and this channel's monsters. To a player, a hidden monster is as a made-up name. */
function creatureCards(table: Table): Card[] {
  const anyFight = table.isAtScreen;
  const isKnown = (card: MonsterCard): boolean =>
    (anyFight || card.fight === table.channel) && (table.actor.isDm || !card.hidden);
  return [...table.records.cards(Monsters).filter(isKnown), ...characterCards(table)];
}

/** Buttons name a creature by its id, and people by its name. */
function find<Found extends Creature>(typed: string, cards: Card[], table: Table): Found {
  const noun = cards.some((card) => card.kind === 'monster') ? 'one here' : 'character';
  const card = cards.find(({ id }) => id === typed) ?? findNamed(typed, cards, noun);
  return known(creatureWithId(table, card.id)) as Found;
}

// Dead monsters would crowd out the living, but a dead character may yet be raised.
const isNoCorpse = (card: Card): boolean => card.kind !== 'monster' || card.status !== 'dead';

export function one<Found extends Creature>(
  description: string,
  cards: Cards,
  offered = cards,
): Option<Found> {
  return {
    ...parsed(description, (typed, table) => find<Found>(typed, cards(table), table)),
    suggest: (typed, table) => suggestNamed(typed, offered(table).filter(isNoCorpse)),
  };
}

/** Names with commas between them. `party` is every living character, and `Orc` every numbered orc. */
function several<Found extends Creature>(description: string, cards: Cards): Option<Found[]> {
  const read = (typed: string, table: Table): Found[] => {
    const candidates = cards(table);
    const isWhole = !typed.includes(',') || candidates.some((card) => isCalled(card, typed));
    const found = (isWhole ? [typed] : typed.split(','))
      .map((name) => name.trim())
      .filter(Boolean)
      .flatMap((name) => groupCalled(name, candidates, table) ?? find(name, candidates, table));
    if (found.length === 0) throw refusal`That names no one. \`/party\` shows who is here.`;
    return [...new Set(found)] as Found[];
  };
  return {
    ...parsed(description, read, 1000),
    suggest(typed, table) {
      const alive = cards(table).filter(isNoCorpse);
      return suggestLast(typed, [...groupsAmong(alive), ...alive, { name: 'party' }]);
    },
  };
}

/** The numbered monsters, under their common name and its plural. */
function groupsAmong(cards: Card[]): (Named & { members: Card[] })[] {
  const stemOf = ({ kind, status, name }: Card): string | undefined =>
    kind === 'monster' && status !== 'dead' ? /^(.+) \d+$/.exec(name)?.[1] : undefined;
  return [...groupBy(cards, stemOf)].flatMap(([name, members]) => (name ? { name, members } : []));
}

function groupCalled(name: string, cards: Card[], table: Table): Creature[] | undefined {
  const key = nameKey(name);
  const matches = matchesOf(name, cards);
  if (matches[0] && isCalled(matches[0], name)) return undefined;
  if (WHOLE_PARTY.includes(key)) return livingParty(table);
  const groups = groupsAmong(cards);
  const [group, ...others] =
    [name, singular(name)].map((each) => matchesOf(each, groups)).find((some) => some.length > 0) ?? [];
  if (!group || others.length > 0) return undefined;
  // A mere start means the group only where it could mean no one else.
  const isOwn = (card: Card): boolean => !isNoCorpse(card) || group.members.includes(card);
  if (nameKey(group.name) !== key && !matches.every(isOwn)) return undefined;
  return group.members.flatMap((card) => creatureWithId(table, card.id) ?? []);
}

/** The caller's one character. A living player character comes before the dead and before henchmen. */
export function callersCharacter(table: Table): Character {
  const own = characterCards(table).filter((card) => card.player === table.actor.id);
  const living = own.filter((card) => card.status !== 'dead');
  const [first, ...others] =
    [living.filter((card) => card.kind === 'pc'), living, own].find((some) => some.length > 0) ?? [];
  if (!first && table.actor.isDm) throw refusal`Say who, with **who**.`;
  if (!first) throw refusal`You have no character here yet. \`/character create\` makes one.`;
  if (others.length > 0)
    throw refusal`Say which, with **who**: ${listed(
      [first, ...others].map((card) => card.name),
      'or',
    )}.`;
  return known(table.records.get(Characters, first.id));
}

/** Left out, it is the caller's own character. */
export const orCallers = <Value>(option: Option<Value>): Option<Value | Character> => ({
  ...option,
  absent: callersCharacter,
});

/** For autocomplete: whom a half-typed command's **who** means, read as `option` would read it. */
export const whoIn = <Value>(option: Option<Value>, { who }: RawOptions, table: Table): Value =>
  who ? option.read(who, table, 'who') : known(option.absent)(table);

function owned<Value extends Creature | Creature[]>(option: Option<Value>): Option<Value> {
  return refined(option, (value, table) => {
    for (const each of [value].flat() as Creature[]) checkMayActFor(table, each);
    return value;
  });
}

const callers =
  (cards: Cards): Cards =>
  (table) =>
    cards(table).filter((card) => mayActFor(table, card));

/** Any character in play. */
export const character = (description: string): Option<Character> => one(description, characterCards);

/** Any character, or a monster of this channel's fight. */
export const creature = (description: string): Option<Creature> => one(description, creatureCards);

export const characters = (description: string): Option<Character[]> => several(description, characterCards);

export const creatures = (description: string): Option<Creature[]> => several(description, creatureCards);

/** A character that the caller may act for: their own if it is left out. */
export const ownCharacter = (description = 'Which character, if not your only one'): Option<Character> =>
  orCallers(owned(one<Character>(description, characterCards, callers(characterCards))));

/** As `ownCharacter`, and for the DM a monster too. */
export const ownCreature = (description = 'Who, if not your only character'): Option<Creature> =>
  orCallers(owned(one(description, creatureCards, callers(creatureCards))));

/** Creatures that the caller may act for: their own character if it is left out. */
export const ownCreatures = (
  description = 'Who: names with commas between, or party',
): Option<Creature[]> => ({
  ...owned(creatures(description)),
  absent: (table) => [callersCharacter(table)],
});
