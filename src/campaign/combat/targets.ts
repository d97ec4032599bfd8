import { pickFrom } from '../../dice/dice.ts';
import type { Declaration } from '../../rules/combat/declaration.ts';
import { known } from '../../rules/lookup.ts';
import { isHidden } from '../creatures.ts';
import type { Battle } from './battle.ts';
import type { Combatant } from './fight.ts';

/** It is there to be attacked: on its feet, or helpless but not fallen. */
export function isTarget(battle: Battle, combatant: Combatant | undefined): combatant is Combatant {
  if (!combatant || combatant.out) return false;
  const body = battle.glance(combatant);
  return body.status === 'ok' && !isHidden(body);
}

const hasFallen = (battle: Battle, combatant: Combatant | undefined): boolean =>
  combatant !== undefined && ['unconscious', 'dying'].includes(battle.glance(combatant).status);

export const declaredTargets = (battle: Battle, { targets = [], finishes }: Declaration): Combatant[] =>
  targets
    .map((id) => battle.withId(id))
    .filter(
      (each): each is Combatant => isTarget(battle, each) || (finishes === true && hasFallen(battle, each)),
    );

export const oneAtRandom = (battle: Battle, some: readonly Combatant[]): Combatant =>
  pickFrom(some, battle.table.dice);

/**
 * Whom a blow or shot falls on: one of those declared; or if they are down, one of their group, an
 * opponent, or any foe. A shot looks first for one who is in no melee. Where many choose in one moment,
 * `standing` spares each of them a look at everyone.
 */
export function chooseTarget(
  battle: Battle,
  actor: Combatant,
  declaration: Declaration,
  melee: boolean,
  standing?: readonly Combatant[],
): Combatant | undefined {
  const inReach = (some: Combatant[]): Combatant[] => (melee ? battle.inReach(some) : some);
  const declared = declaredTargets(battle, declaration);
  const named = declaration.reaches ? declared : inReach(declared);
  const upright = named.filter((each) => battle.stands(each));
  if (named.length > 0) return bestOf(battle, actor, upright.length > 0 ? upright : named, melee, standing);

  const opponents = battle.opponentsOf(actor).filter((each) => each.side !== actor.side);
  const group = battle.withId(declaration.targets?.[0])?.group;
  if (!group && opponents.length > 0) return bestOf(battle, actor, opponents, melee, standing);

  const everyone = standing ?? battle.standing;
  const reachable = inReach(everyone.filter((each) => each.side !== actor.side));
  const kin = group ? reachable.filter((each) => each.group === group) : [];
  // The helpless are finished off only by characters, and only once no foe stands.
  const helpless = (): Combatant[] =>
    actor.group
      ? []
      : battle.fight.combatants.filter((each) => each.side !== actor.side && isTarget(battle, each));
  const choices = [kin, opponents, reachable].find((some) => some.length > 0) ?? helpless();
  return choices.length > 0 ? bestOf(battle, actor, choices, melee, everyone) : undefined;
}

/** Its present foe, or else the least beset. Characters take the first of those, and monsters one by chance. */
function bestOf(
  battle: Battle,
  actor: Combatant,
  choices: readonly Combatant[],
  melee: boolean,
  standing: readonly Combatant[] | undefined,
): Combatant {
  const foe =
    choices.find((each) => each.id === actor.foe) ?? (melee && choices.find((each) => each.foe === actor.id));
  if (foe) return foe;
  const beset = new Map<string | undefined, number>();
  for (const each of standing ?? battle.standing) {
    const target = each.foe ?? each.quarry;
    if (target && each !== actor) beset.set(target, (beset.get(target) ?? 0) + 1);
  }
  const crowds = choices.map((each) => (beset.get(each.id) ?? 0) + (!melee && each.foe ? 1 : 0));
  const least = Math.min(...crowds);
  const freest = choices.filter((_, index) => crowds[index] === least);
  return actor.group ? oneAtRandom(battle, freest) : known(freest[0]);
}
