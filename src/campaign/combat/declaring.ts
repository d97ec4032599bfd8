import type { Declaration } from '../../rules/combat/declaration.ts';
import { conditionsOf } from '../../rules/effects.ts';
import { groupBy, known } from '../../rules/lookup.ts';
import { join, listed, md } from '../../text/markup.ts';
import { refusal } from '../../text/refusal.ts';
import { isHidden } from '../creatures.ts';
import { namesOf } from '../names.ts';
import type { Battle } from './battle.ts';
import { checked } from './checks.ts';
import type { Combatant } from './fight.ts';
import { checkHurry } from './footing.ts';
import { paceOf } from './habits.ts';
import { isRisky } from './missiles.ts';
import { standingOrders } from './standing.ts';
import { dmViewOf, noteActivity, unordered, waitingOn } from './waiting.ts';
import { intentKey, intentText, quoted } from './wording.ts';

export function checkOpen({ fight }: Battle): void {
  if (fight.order)
    throw refusal`Initiative is rolled, so it is too late to declare. Wait for the next round.`;
}

export function checkInSight(battle: Battle, ids: readonly string[] = []): void {
  const unseen = ids.map((id) => battle.glance({ id })).find(isHidden);
  if (unseen) throw refusal`${unseen.name} is hidden. Reveal it first, with \`/combat reveal\`.`;
}

export function checkAble(battle: Battle, actor: Combatant): void {
  if (battle.isAble(actor)) return;
  const body = battle.glance(actor);
  const state =
    body.status !== 'ok' ? body.status : battle.isSurprised(actor) ? 'surprised' : listed(conditionsOf(body));
  throw refusal`${body.name} is ${state}, and cannot act this round.`;
}

/** Records what each actor means to do. Monsters' orders are told to the DM alone, and with `untold` everyone's. */
export function declare(
  battle: Battle,
  actors: readonly Combatant[],
  intent: (actor: Combatant) => Declaration,
  untold = false,
): void {
  const { table } = battle;
  checkOpen(battle);
  const awaitedPlayers = !table.actor.isDm && waitingOn(battle).players.length > 0;
  const able = actors.filter((each) => battle.isAble(each));
  for (const actor of able.length > 0 ? able : actors) {
    checkAble(battle, actor);
    const declaration = intent(actor);
    checkInSight(battle, declaration.targets);
    if (declaration.hurry) checkHurry(battle);
    actor.declared = checked(battle, actor, declaration);
  }
  tellDeclarations(battle, able, untold);
  noteActivity(battle);
  // Whoever declares is back.
  const pace = paceOf(table);
  if (!table.actor.isDm) pace.away = pace.away.filter((player) => player !== table.actor.id);
  if (!awaitedPlayers) return;
  const { players, onDm } = waitingOn(battle);
  if (players.length === 0 && onDm) {
    table.sequels.push({ command: 'alarm reminder', channel: battle.fight.id });
  }
}

/** Those of the DM's who have no orders yet keep their last ones. */
export function keepOrders(battle: Battle): void {
  checkOpen(battle);
  const actors = unordered(battle);
  if (actors.length === 0)
    throw refusal`All of yours have their orders. \`/combat resolve\` plays the round without waiting.`;
  // The tracker shows a henchman's, so that needs no post of its own.
  declare(battle, actors, (actor) => standingOrders(battle, actor), true);
}

function tellDeclarations(battle: Battle, actors: readonly Combatant[], untold: boolean): void {
  const bands = alike(actors);
  for (const [index, { members, declaration }] of bands.entries()) {
    const [first] = members;
    const bodies = members.map((each) => battle.glance(each));
    const text = join(
      [md`**${namesOf(bodies)}** will ${intentText(battle, declaration)}.`, quoted(declaration)],
      ' ',
    );
    const risky = first && isRisky(battle, first, declaration);
    const working = risky && 'That is into a melee, so it may hit anyone there.';
    const controls = index === bands.length - 1 ? [dmViewOf(battle.fight)] : [];
    if (first?.group || untold) battle.table.tellDm(text, { working, controls });
    else battle.table.tell(text, { working });
  }
}

/** Those who have declared, with monsters of one group and one mind taken together. */
export function alike(actors: readonly Combatant[]): { members: Combatant[]; declaration: Declaration }[] {
  const groups = groupBy(
    actors.filter((each) => each.declared),
    (each) => `${each.group ?? each.id} ${intentKey(known(each.declared))}`,
  );
  return [...groups.values()].map((members) => ({ members, declaration: known(members[0]?.declared) }));
}
