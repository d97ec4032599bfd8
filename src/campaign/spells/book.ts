import { adjustmentsOf } from '../../rules/characters/abilities.ts';
import type { Character } from '../../rules/characters/character.ts';
import { known } from '../../rules/lookup.ts';
import { isOpposed, learningChance } from '../../rules/spells/schools.ts';
import type { Spell } from '../../rules/spells/spell.ts';
import {
  type Art,
  artFor,
  artsOf,
  knows,
  needsBook,
  pageOf,
  spellcraftOf,
} from '../../rules/spells/spellcraft.ts';
import { totalOf, workingOf } from '../../rules/terms.ts';
import { listed, md } from '../../text/markup.ts';
import { refusal } from '../../text/refusal.ts';
import { checkMayEndow } from '../gear/owners.ts';
import type { Table } from '../table.ts';
import { spellsWithIds, spellWithId } from './library.ts';

function bookArts(table: Table, student: Character): Art[] {
  const arts = artsOf(student, table.rules);
  const studied = arts.filter((art) => needsBook(art.list));
  if (studied.length > 0) return studied;
  throw refusal`${student.name} keeps no spell book.${arts.length > 0 && md` A priest can \`/spell prepare\` any spell of their list.`}`;
}

/** The version that would go in the student's book. A reverse comes with its spell. */
function pageFor(table: Table, student: Character, arts: readonly Art[], versions: readonly Spell[]): Spell {
  const spell = versions.find((version) => artFor(arts, version));
  if (spell) return known(spellWithId(table, pageOf(spell)));
  throw refusal`${versions[0]?.name} is not on the ${listed(
    arts.map((art) => art.list),
    'or',
  )} list, so ${student.name} cannot learn it.`;
}

/** The limits of school and Intelligence, which the DM may pass. */
function checkWithinReach(
  table: Table,
  student: Character,
  arts: readonly Art[],
  fresh: readonly Spell[],
): void {
  const { mostSpellsALevel } = adjustmentsOf(student, table.rules);
  const book = [...spellsWithIds(table, student.spells?.book), ...fresh];
  for (const spell of fresh) {
    if (isOpposed(known(artFor(arts, spell)), spell, table.rules)) {
      throw refusal`${spell.name} is of a school opposed to ${student.name}'s. Only the DM can allow it.`;
    }
    if (book.filter(({ level }) => level === spell.level).length > mostSpellsALevel) {
      throw refusal`${student.name}'s Intelligence allows ${mostSpellsALevel} spells of each level. Only the DM can allow more.`;
    }
  }
}

function understands(table: Table, student: Character, art: Art, spell: Spell): boolean {
  const terms = learningChance(student, art, spell, table.rules);
  const roll = table.dice.roll(100);
  const made = roll <= totalOf(terms);
  const working = `d100 ${roll}, needs at most ${workingOf(terms)}`;
  table.tell(md`${student.name} **${made ? 'understands' : 'cannot understand'}** ${spell.name}.`, {
    working,
  });
  return made;
}

/** Writes spells in a book. `wanted` holds each spell's versions. */
export function learnSpells(
  table: Table,
  student: Character,
  wanted: readonly (readonly Spell[])[],
  rolled: boolean,
): void {
  const arts = bookArts(table, student);
  const craft = spellcraftOf(student);
  if (!craft.awaitsBook) checkMayEndow(table, student, 'new spells');
  craft.awaitsBook = undefined;
  const pages = new Map(
    wanted.map((versions) => pageFor(table, student, arts, versions)).map((page) => [page.id, page]),
  );
  const fresh = [...pages.values()].filter((spell) => !knows(student, spell));
  if (fresh.length === 0)
    throw refusal`${student.name}'s book has ${pages.size > 1 ? 'those' : 'that'} already.`;
  if (!table.actor.isDm) checkWithinReach(table, student, arts, fresh);
  const learnt = fresh.filter(
    (spell) => !rolled || understands(table, student, known(artFor(arts, spell)), spell),
  );
  if (learnt.length === 0) return;
  craft.book.push(...learnt.map(({ id }) => id));
  table.tell(md`${student.name} writes ${listed(learnt.map(({ name }) => name))} in their spell book.`);
}

/** What is in mind stays there until it is cast or the next rest. */
export function forgetSpells(
  table: Table,
  student: Character,
  unwanted: readonly (readonly Spell[])[],
): void {
  const craft = spellcraftOf(student);
  const names = new Set<string>();
  const { book } = craft;
  for (const versions of unwanted) {
    const spell = versions.find((version) => book.includes(version.id));
    if (!spell)
      throw refusal`${versions[0]?.name} is not in ${student.name}'s book. \`/spell book\` shows what is.`;
    craft.book = craft.book.filter((id) => id !== spell.id);
    names.add(spell.name);
  }
  table.tell(md`${student.name} strikes ${listed([...names])} from their spell book.`);
}
