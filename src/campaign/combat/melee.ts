import { backstabOf } from '../../rules/characters/skills.ts';
import { isPuny } from '../../rules/combat/blows.ts';
import type { Declaration } from '../../rules/combat/declaration.ts';
import { TO_HIT } from '../../rules/combat/situations.table.ts';
import { inUse } from '../../rules/gear/inventory.ts';
import { itemName } from '../../rules/gear/items.ts';
import { GROUND } from '../../rules/gear/places.ts';
import { md } from '../../text/markup.ts';
import { drawWeapon, readyWeapons, weaponsInReach } from '../gear/arms.ts';
import { namesOf } from '../names.ts';
import type { Battle } from './battle.ts';
import type { Combatant } from './fight.ts';
import { leave } from './leaving.ts';
import type { Scene } from './scene.ts';
import { type Circumstance, strike } from './strikes.ts';
import { chooseTarget, isTarget } from './targets.ts';
import { type Blow, blowsOf, servesFor, weaponCalled } from './weapons.ts';

/** One combatant's go. */
export interface Moment {
  readonly battle: Battle;
  readonly scene: Scene;
  readonly actor: Combatant;
  readonly declaration: Declaration;
  /** The d20 of its first blow, if that was thrown on a real table. */
  readonly entered?: number;
  /** It is one of a warrior's extra blows, which fall only on the puny. */
  readonly sweep?: boolean;
}

/** Takes the declared weapon in hand. In haste the old one is dropped, and otherwise put away. */
export function draw({ battle, actor, declaration }: Moment, inHaste: boolean): void {
  const { table } = battle;
  const body = battle.body(actor);
  const weapon = weaponCalled(body, declaration.using, table.rules, inHaste ? readyWeapons : weaponsInReach);
  if (body.kind === 'monster' || !weapon || weapon.inUse) return;
  const old = inUse(body, 'weapon', table.rules);
  const takes = weapon.place === GROUND ? 'picks up' : 'readies';
  drawWeapon(body, weapon, table.rules, inHaste);
  const first = old && md`${inHaste ? 'drops' : 'puts away'} the ${itemName(old)} and `;
  table.tell(md`${body.name} ${first}${takes} the ${itemName(weapon)}.`);
}

/** An attack, a charge, or a blow from a weapon set against one. */
export function fight(moment: Moment): void {
  const { battle, scene, actor, declaration } = moment;
  const { table } = battle;
  const { name } = battle.body(actor);
  if (declaration.cautious && battle.inReach([actor]).length === 0)
    return moment.sweep ? undefined : table.tell(md`${name} keeps to the rear.`);
  draw(moment, true);
  const quarry = battle.withId(actor.quarry);
  // A quarry who has become helpless since the round began is picked again only if there is no better.
  let target = quarry && battle.stands(quarry) ? quarry : undefined;
  for (const [index, blow] of blowsOf(battle.body(actor), 'melee', table.rules).entries()) {
    const stillThere =
      isTarget(battle, target) && (declaration.reaches || battle.inReach([target]).length > 0);
    if (!stillThere)
      target =
        declaration.act === 'set'
          ? battle.opponentsOf(actor)[0]
          : chooseTarget(battle, actor, moment.sweep ? atThePuny(battle, actor) : declaration, true);
    if (!target) {
      if (declaration.act === 'set' && !actor.group && !moment.sweep)
        table.tell(md`${name} is set for a charge, but no one comes.`);
      return;
    }
    if (moment.sweep && !isPuny(battle.body(target))) return;
    const circumstance = {
      ...(backstab(battle, actor) ?? impetusOf(actor, target, blow)),
      entered: index === 0 ? moment.entered : undefined,
    };
    actor.foe = target.id;
    actor.quarry = target.id;
    // No one fights hand to hand from behind their friends.
    actor.rank = 'front';
    strike(battle, scene, actor, target, blow, circumstance);
  }
}

const atThePuny = (battle: Battle, actor: Combatant): Declaration => ({
  act: 'attack',
  targets: battle.enemiesOf(actor).flatMap((each) => (isPuny(battle.body(each)) ? each.id : [])),
});

/** A thief whom the DM has put unseen behind the foe has one blow that way. */
function backstab(battle: Battle, actor: Combatant): Circumstance | undefined {
  const body = battle.body(actor);
  if (body.kind === 'monster' || !actor.situations?.includes('unseen, to backstab')) return undefined;
  actor.situations = actor.situations.filter((each) => each !== 'unseen, to backstab');
  const [label, value] = ['backstab', backstabOf(body)];
  return value ? { toHit: [{ label, value: TO_HIT.backstab }], times: { label, value } } : undefined;
}

/** What a charge adds, to the one who makes it or to a weapon set against it. */
function impetusOf(actor: Combatant, target: Combatant, blow: Blow): Circumstance {
  if (actor.foe) return {};
  const act = actor.declared?.act;
  if (act === 'charge') {
    const times = blow.doubles === 'charging' ? { label: 'charge', value: 2 } : undefined;
    return { toHit: [{ label: 'charge', value: TO_HIT.charging }], times };
  }
  const receives = act === 'set' && target.declared?.act === 'charge' && blow.doubles === 'set';
  return receives ? { times: { label: 'set', value: 2 } } : {};
}

export function withdraw({ battle, scene, actor }: Moment): void {
  battle.disengage(actor);
  actor.rank = 'rear';
  const line = scene.lineOf('withdraw');
  const count = line.parts.push(battle.body(actor));
  line.retell(battle.table, () =>
    battle.table.tell(md`${namesOf(line.parts)} ${count === 1 ? 'withdraws' : 'withdraw'} to the rear.`),
  );
}

/** Each opponent whose hands are free has a blow at the back of one who runs. */
export function flee({ battle, scene, actor }: Moment): void {
  const { table } = battle;
  const runner = battle.body(actor);
  const pursuers = battle.opponentsOf(actor).filter((each) => {
    const body = battle.body(each);
    const weapon = body.kind === 'monster' ? undefined : inUse(body, 'weapon', table.rules);
    const busy =
      ['cast', 'flee'].includes(each.declared?.act ?? '') ||
      (weapon && !servesFor(weapon, 'melee', table.rules));
    return battle.isAble(each) && !busy;
  });
  if (pursuers.length > 0) table.tell(md`${runner.name} turns to run.`);
  for (const pursuer of pursuers) {
    for (const blow of blowsOf(battle.body(pursuer), 'melee', table.rules)) {
      if (runner.status === 'ok')
        strike(battle, scene, pursuer, actor, blow, {
          toHit: [{ label: 'fleeing foe', value: TO_HIT.fleeingFoe }],
        });
    }
  }
  scene.tellMisses();
  if (battle.stands(actor)) leave(battle, [actor], 'fled', scene.lineOf('flee'));
}
