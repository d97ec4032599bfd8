import type { Declaration } from '../../rules/combat/declaration.ts';
import type { Creature } from '../../rules/creature.ts';
import { hasCondition } from '../../rules/effects.ts';
import type { Outcome } from '../../rules/hazards.ts';
import type { Power } from '../../rules/monsters/monster.ts';
import { castingSegments } from '../../rules/spells/formula.ts';
import { needsTarget, type Spell } from '../../rules/spells/spell.ts';
import { ROUND } from '../../rules/time.ts';
import { md } from '../../text/markup.ts';
import { isHidden } from '../creatures.ts';
import { afflict } from '../hazards.ts';
import { rollOutcomes } from '../outcomes.ts';
import { envenom } from '../poisons/exposure.ts';
import { castableSpells, completeSpell, spendSpell } from '../spells/casting.ts';
import { spellsWithIds } from '../spells/library.ts';
import type { Table } from '../table.ts';
import { breakCover } from '../time/endings.ts';
import { together } from '../together.ts';
import type { Battle } from './battle.ts';
import { isConcentrating } from './concentration.ts';
import type { Combatant } from './fight.ts';
import type { Moment } from './melee.ts';
import { chooseTarget, declaredTargets } from './targets.ts';

/** The declared spell, unless it has been cast by hand or forgotten since. */
export function spellOf(battle: Battle, actor: Combatant, { using = '' }: Declaration): Spell | undefined {
  const caster = battle.body(actor);
  const spells =
    caster.kind === 'monster' ? spellsWithIds(battle.table, [using]) : castableSpells(battle.table, caster);
  return spells.find((spell) => spell.id === using);
}

/** The segments that its casting still needs. */
export const segmentsLeft = (
  spell: Spell,
  { segments = castingSegments(spell), spent = 0 }: Declaration,
): number => segments - spent;

export const roundLength = ({ fight }: Battle): number => fight.surprise?.segments ?? ROUND;

/** Returns whether the DM must rule on it. `sure` is set where a simultaneous blow came too late to spoil it. */
export function cast({ battle, actor, declaration }: Moment, sure: boolean): boolean {
  const { table } = battle;
  const caster = battle.body(actor);
  const spell = spellOf(battle, actor, declaration);
  if (!spell) return false;
  // A monster's spell is not named until it takes effect.
  const name = caster.kind === 'monster' ? 'spell' : spell.name;
  if (!sure && !(battle.isAble(actor) && isConcentrating(caster) && !hasCondition(caster, 'silenced'))) {
    spendSpell(table, caster, spell);
    table.tell(md`${caster.name}'s ${name} is **spoiled**.`);
    return false;
  }
  if (segmentsLeft(spell, declaration) > roundLength(battle)) {
    actor.next = { ...declaration, spent: (declaration.spent ?? 0) + roundLength(battle) };
    table.tell(md`${caster.name} goes on casting.`);
    return false;
  }
  spendSpell(table, caster, spell);
  const isAlly = (other: Creature): boolean => battle.withId(other.id)?.side === actor.side;
  completeSpell(
    table,
    caster,
    spell,
    victimsOf(battle, actor, declaration, spell),
    declaration.level,
    isAlly,
  );
  return Boolean(spell.unplayed);
}

function victimsOf(battle: Battle, actor: Combatant, declaration: Declaration, spell: Spell): Creature[] {
  const named = (declaration.targets ?? [])
    .flatMap((id) => battle.withId(id) ?? [])
    .filter((each) => !each.out);
  const bodies = named
    .map((each) => battle.body(each))
    .filter((body) => !isHidden(body) && (spell.rite || body.status !== 'dead'));
  if (bodies.length > 0 || spell.at !== 'foes' || !needsTarget(spell)) return bodies;
  const another = chooseTarget(battle, actor, declaration, false);
  return another ? [battle.body(another)] : [];
}

export function powersLeft(battle: Battle, actor: Combatant): Power[] {
  const body = battle.body(actor);
  const powers = body.kind === 'monster' ? (body.stats.powers ?? []) : [];
  return powers.filter(({ name, uses }) => uses === undefined || (actor.used?.[name] ?? 0) < uses);
}

/** A breath or a gaze. With no targets named, one that fills an area takes in all the foes. */
export function usePower({ battle, actor, declaration }: Moment): void {
  const { table } = battle;
  const monster = battle.body(actor);
  const power = powersLeft(battle, actor).find(({ name }) => name === declaration.using);
  if (!power) return;
  const named = declaredTargets(battle, declaration);
  const victims = power.area
    ? named.length > 0
      ? named
      : battle.enemiesOf(actor)
    : [chooseTarget(battle, actor, declaration, false) ?? []].flat();
  if (victims.length === 0) return;
  actor.used = { ...actor.used, [power.name]: (actor.used?.[power.name] ?? 0) + 1 };
  breakCover(table, monster);
  table.tell(md`${monster.name} uses its **${power.name}**.`);
  const hazard = { ...power, outcomes: outcomesOf(table, monster, power) };
  const bodies = victims.map((each) => battle.body(each));
  together(table, bodies, (victim) =>
    power.venom ? envenom(table, victim, power.venom) : afflict(table, victim, hazard),
  );
}

/** One breath does the same damage to all who are in it. */
function outcomesOf(table: Table, monster: Creature, { hitPointDamage, outcomes }: Power): Outcome[] {
  if (hitPointDamage) return [{ do: 'damage', dice: String(monster.maxHp) }];
  return outcomes.flatMap((each) => (each.do === 'damage' ? rollOutcomes(table, [each], table.dice) : each));
}
