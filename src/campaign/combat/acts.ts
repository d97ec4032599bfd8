import type { Act } from '../../rules/combat/declaration.ts';
import type { Mover } from '../../rules/combat/initiative.ts';
import { md } from '../../text/markup.ts';
import { turnUndead } from '../characters/turning.ts';
import { namesOf } from '../names.ts';
import { stabilise, tellState } from '../wounds.ts';
import { overGround } from './footing.ts';
import { use } from './items.ts';
import { leave } from './leaving.ts';
import { cast, usePower } from './magic.ts';
import { draw, fight, flee, type Moment, withdraw } from './melee.ts';
import { shoot } from './missiles.ts';
import { declarationText, quoted } from './wording.ts';

interface ActRule {
  readonly timing: Mover['timing'];
  /** Plays it. `true` means that the round stops for the DM's ruling. */
  perform(moment: Moment, sure: boolean): unknown;
}

function turn({ battle, actor }: Moment): void {
  const priest = battle.body(actor);
  const foes = battle.enemiesOf(actor);
  if (priest.kind === 'monster') return;
  if (foes.length === 0) return battle.table.tell(md`${priest.name} has no one left to turn.`);
  battle.fight.turned = [...(battle.fight.turned ?? []), actor.id];
  const turned = turnUndead(
    battle.table,
    priest,
    foes.map((each) => battle.body(each)),
  );
  const fleeing = foes.filter((each) => turned.some(({ id }) => id === each.id) && battle.stands(each));
  if (fleeing.length > 0) leave(battle, fleeing, 'fled');
}

function move({ battle, actor, declaration }: Moment): void {
  actor.rank = declaration.rank ?? actor.rank;
  battle.table.tell(md`${battle.body(actor).name} ${declarationText(battle, declaration)}.`);
}

function bind({ battle, actor, declaration }: Moment): void {
  const { name } = battle.body(actor);
  const named = battle.withId(declaration.targets?.[0]);
  const allies = [
    ...(named ? [named] : []),
    ...battle.fight.combatants.filter((each) => each.side === actor.side),
  ];
  const patient = allies.map((each) => battle.body(each)).find((body) => body.status === 'dying');
  if (!patient) return battle.table.tell(md`${name} finds no wounds to bind.`);
  stabilise(patient);
  tellState(battle.table, patient, { text: md`${name} binds ${patient.name}'s wounds` });
}

/** Monsters who share the order try it together, so that the DM rules once. */
function askTheDm({ battle, actor, declaration }: Moment): true {
  const { table, fight } = battle;
  const band = [actor];
  for (const step of actor.group ? (fight.order?.steps ?? []) : []) {
    const other = step.done ? undefined : battle.withId(step.id);
    const isAlike =
      other?.group === actor.group &&
      other?.declared?.act === 'other' &&
      other.declared.words === declaration.words;
    if (!isAlike || !battle.isAble(other)) continue;
    step.done = true;
    band.push(other);
  }
  const names = namesOf(band.map((each) => battle.body(each)));
  if (actor.group) {
    table.tell(md`${names} ${band.length === 1 ? 'tries' : 'try'} something.`);
    table.tellDm(md`${names}: ${quoted(declaration)}`);
  } else table.tell(md`${names} tries something: ${quoted(declaration)}`);
  return true;
}

/** Each thing that can be declared: when it falls in the round, and what it does. */
export const ACTS: Readonly<Record<Act, ActRule>> = {
  attack: { timing: 'blow', perform: fight },
  charge: { timing: 'blow', perform: overGround(fight) },
  set: { timing: 'blow', perform: fight },
  shoot: { timing: 'blow', perform: shoot },
  aim: { timing: 'last', perform: shoot },
  cast: { timing: 'spell', perform: cast },
  power: { timing: 'blow', perform: usePower },
  use: { timing: 'spell', perform: use },
  turn: { timing: 'blow', perform: turn },
  move: { timing: 'move', perform: overGround(move) },
  withdraw: { timing: 'move', perform: withdraw },
  flee: { timing: 'move', perform: overGround(flee) },
  ready: { timing: 'last', perform: (moment) => draw(moment, false) },
  bind: { timing: 'blow', perform: bind },
  pass: { timing: 'blow', perform: () => {} },
  other: { timing: 'blow', perform: askTheDm },
};
