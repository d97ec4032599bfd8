import type { Creature } from '../../rules/creature.ts';
import { isHelpless } from '../../rules/effects.ts';
import { gatherHurled } from '../../rules/gear/missiles.ts';
import { sum } from '../../rules/terms.ts';
import { md } from '../../text/markup.ts';
import { counted, grouped } from '../../text/words.ts';
import { isHidden, Monsters } from '../creatures.ts';
import { poolMonsters } from '../experience/pool.ts';
import { takeFromBeaten } from '../items/placing.ts';
import { namesOf } from '../names.ts';
import { Clocks, campaignTime, setCampaignTime } from '../time/clock.ts';
import { catchUp } from '../time/jump.ts';
import { Line } from '../time/report.ts';
import { noteSpoils } from '../treasure/spoils.ts';
import type { Battle } from './battle.ts';
import { relax } from './concentration.ts';
import { type Combatant, dropAlarms, type Exit, Fights, PARTY } from './fight.ts';

const VERBS: Readonly<Record<Exit, readonly [one: string, several: string]>> = {
  left: ['leaves the fight', 'leave the fight'],
  fled: ['flees', 'flee'],
  surrendered: ['surrenders', 'surrender'],
};

/** Characters go back to the campaign's clock. */
function release(battle: Battle, characters: readonly Creature[]): void {
  for (const character of characters) {
    character.fight = undefined;
    relax(character);
  }
  catchUp(battle.table, characters);
}

/** `line` holds those who have just gone the same way. */
export function leave(
  battle: Battle,
  combatants: readonly Combatant[],
  exit: Exit,
  line = new Line<Creature>(),
): void {
  const { table, fight } = battle;
  const bodies = combatants.map((each) => battle.body(each));
  for (const combatant of combatants) {
    battle.disengage(combatant);
    combatant.out = exit;
    combatant.declared = undefined;
  }
  const [seen, unseen] = [bodies.filter((body) => !isHidden(body)), bodies.filter(isHidden)];
  const gone = line.parts;
  gone.push(...seen);
  if (seen.length > 0)
    line.retell(table, () => table.tell(md`${namesOf(gone)} **${VERBS[exit][gone.length === 1 ? 0 : 1]}**.`));
  if (unseen.length > 0) table.tellDm(md`${namesOf(unseen)}: gone unseen.`);
  for (const body of bodies) if (body.kind === 'monster') body.effects = [];
  fight.combatants = fight.combatants.filter((each) => each.group || !each.out);
  release(
    battle,
    bodies.filter((body) => body.kind !== 'monster'),
  );
}

/** Ends the fight. With `talkedDown`, the foes still standing count as beaten too. */
export function endBattle(battle: Battle, talkedDown: boolean): void {
  const { table, fight } = battle;
  const bodies = fight.combatants.map((each) => battle.body(each));
  // Those who were about to run are routed too.
  for (const each of battle.standing) if (each.group && each.declared?.act === 'flee') each.out = 'fled';
  const beaten = fight.combatants.flatMap((each) => {
    const body = battle.body(each);
    if (body.kind !== 'monster' || body.hidden || each.side === PARTY || each.out === 'left') return [];
    return talkedDown || each.out || isHelpless(body) ? [body] : [];
  });
  const rounds = fight.order ? fight.round : fight.round - 1;
  table.tell(
    md`**The fight is over**${rounds > 0 && md` after ${counted(rounds, 'round')}`}.${beaten.length > 0 && md` Beaten: ${namesOf(beaten)}.`}`,
    { mark: 'fight ends' },
  );
  const xp = sum(beaten.map((monster) => poolMonsters(table, monster.stats, 1, monster.maxHp).xp));
  if (xp > 0) table.tellDm(md`${grouped(xp)} XP goes into the pool. \`/xp award\` pays it out.`);
  const fled = fight.combatants.filter((each) => each.out === 'fled').map(({ id }) => id);
  noteSpoils(table, fight.id, beaten, fled);

  takeFromBeaten(
    table,
    beaten.filter((body) => isHelpless(body) || battle.withId(body.id)?.out === 'surrendered'),
  );

  const characters = bodies.filter((body) => body.kind !== 'monster');
  for (const character of characters) gatherHurled(character, table.rules);
  for (const { id, kind } of bodies) if (kind === 'monster') table.records.remove(Monsters, id);
  setCampaignTime(table, campaignTime(table));
  table.records.remove(Clocks, fight.id);
  table.records.remove(Fights, fight.id);
  dropAlarms(table, fight);
  release(battle, characters);
}
