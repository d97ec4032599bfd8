import { orderText } from '../campaign/combat/announcing.ts';
import type { Battle } from '../campaign/combat/battle.ts';
import { alike } from '../campaign/combat/declaring.ts';
import { type Combatant, EXITS, PARTY } from '../campaign/combat/fight.ts';
import { groundLine } from '../campaign/combat/footing.ts';
import { paceOf } from '../campaign/combat/habits.ts';
import { isRisky } from '../campaign/combat/missiles.ts';
import {
  awaited,
  DM_VIEW,
  deadlineOf,
  dmButton,
  dmViewOf,
  unordered,
  waitingOn,
  waitingText,
} from '../campaign/combat/waiting.ts';
import { declarationText, intentText, quoted } from '../campaign/combat/wording.ts';
import { isHidden, playerOf } from '../campaign/creatures.ts';
import type { Button, Control, Reply } from '../campaign/messages.ts';
import { namesOf } from '../campaign/names.ts';
import { isBedRest, isBleeding } from '../campaign/wounds.ts';
import { thac0Of } from '../rules/attacks.ts';
import type { Creature } from '../rules/creature.ts';
import { type Effect, openEffects, WORN } from '../rules/effects.ts';
import { armourClassOf } from '../rules/gear/armour-class.ts';
import { groupBy, known } from '../rules/lookup.ts';
import { spanText } from '../rules/time.ts';
import {
  channelLink,
  join,
  lines,
  type Markup,
  md,
  moment,
  type Piece,
  plain,
  smallPrint,
} from '../text/markup.ts';
import { capitalised } from '../text/words.ts';
import { foeChoices, lookOf, ordersMenu } from './actions.ts';

const PAUSES = {
  idle: 'Paused, since no one is acting. Any declaration wakes it.',
  undone: 'The deadline is paused, since this round was undone.',
  held: 'This round was undone. Change what you like; it is played at the DM’s word.',
};

function header(battle: Battle, late: readonly Combatant[]): Markup {
  const { fight } = battle;
  const deadline = deadlineOf(battle);
  const waiting = waitingText(waitingOn(battle, late));
  const title = fight.surprise ? `Surprise, ${spanText(fight.surprise.segments)}` : `Round ${fight.round}`;
  const ruling = fight.order?.ruling && battle.withId(fight.order.ruling);
  return lines(
    md`**${title}**${waiting.source && md` · waiting for ${waiting}`}${ruling && md` to rule on ${battle.glance(ruling).name}`}`,
    groundLine(fight),
    smallPrint(
      fight.paused
        ? md`${PAUSES[fight.paused]}`
        : md`${deadline && md`Deadline ${moment(deadline, 'R')}, ${moment(deadline, 'f')}`}`,
    ),
  );
}

const bySide = (combatants: readonly Combatant[]): [string, Combatant[]][] =>
  [...new Set([PARTY, ...combatants.map((each) => each.side)])]
    .map((side): [string, Combatant[]] => [side, combatants.filter((each) => each.side === side)])
    .filter(([, members]) => members.length > 0);

/** Worn magic and running bills are on the sheet, and would only crowd a fight. */
const isNews = ({ source, tick }: Effect): boolean =>
  source !== WORN && !tick?.some((outcome) => outcome.do === 'business');

function characterLine(
  battle: Battle,
  combatant: Combatant,
  isAwaited: boolean,
  opponents: readonly Combatant[] = [],
): Markup {
  const body = battle.glance(combatant);
  const { declared, rank } = combatant;
  const isAway = paceOf(battle.table).away.includes(playerOf(body) ?? '');
  const mark = declared ? '✅' : isAwaited ? '⏳' : battle.isAble(combatant) ? '💤' : '⛔';
  const notes = [
    body.status !== 'ok' && md`**${body.status}**`,
    ...openEffects(body)
      .filter(
        (effect) => isNews(effect) && !(body.status !== 'ok' && (isBleeding(effect) || isBedRest(effect))),
      )
      .map(({ name }) => name),
    rank === 'rear' && 'rear',
    isAway && 'away',
    opponents.length > 0 &&
      battle.stands(combatant) &&
      md`in melee with ${namesOf(opponents.map((each) => battle.glance(each)))}`,
  ];
  return lines(
    join([md`${mark} **${body.name}** ${body.hp}/${body.maxHp}`, ...notes], ' · '),
    declared &&
      smallPrint(
        join(
          [
            declarationText(battle, declared),
            isRisky(battle, combatant, declared) && '⚠️ into a melee',
            quoted(declared),
          ],
          ' ',
        ),
      ),
  );
}

/** Monsters in words only, with those who look alike on one line. */
function monsterLines(battle: Battle, combatants: readonly Combatant[]): Markup[] {
  const looks = groupBy(
    combatants,
    (each) => each.out ?? (battle.glance(each).status === 'dead' ? 'dead' : lookOf(battle, each)),
  );
  const isGone = (look: string): number => Number(look === 'dead' || EXITS.some((exit) => exit === look));
  return [...looks]
    .sort(([a], [b]) => isGone(a) - isGone(b))
    .map(([look, members]) => md`- ${namesOf(members.map((each) => battle.glance(each)))}: ${look}`);
}

function dmButtons(battle: Battle, late: readonly Combatant[]): Button[] {
  const { fight } = battle;
  const isWon = !fight.order && fight.rolled !== undefined && !battle.isContested;
  const first = isWon ? 'end' : unordered(battle, late).length > 0 && 'keep';
  return [...(first ? [dmButton(fight, first)] : []), dmButton(fight, 'resolve')];
}

function playerControls(battle: Battle): Control[] {
  const { fight } = battle;
  if (fight.order) return [];
  const options = { round: fight.opened };
  const again = fight.combatants.some((each) => each.last && !each.group);
  return [
    ...(again ? [{ label: 'Same again', style: 'primary', command: 'declare again', options } as const] : []),
    { label: 'Attack', style: again ? undefined : 'primary', command: 'declare attack', options },
    { label: 'Pass', command: 'declare pass', options },
    { label: 'More…', command: 'declare menu', options },
    { ...foeChoices(battle, PARTY, 'Attack one foe…'), command: 'declare attack', options, fills: 'target' },
  ];
}

/** The fight as the table knows it. */
export function tracker(battle: Battle): Reply {
  const late = awaited(battle);
  const waiting = new Set(late);
  const { engagements } = battle;
  const seen = battle.fight.combatants.filter(
    (each) => each.out !== 'left' && !isHidden(battle.glance(each)),
  );
  const sides = bySide(seen).flatMap(([side, members]) => [
    side !== PARTY && md`**${capitalised(side)}**`,
    ...members
      .filter((each) => !each.group)
      .map((each) => characterLine(battle, each, waiting.has(each), engagements.get(each.id))),
    ...monsterLines(
      battle,
      members.filter((each) => each.group),
    ),
  ]);
  return {
    text: lines(header(battle, late), sides),
    controls: [...playerControls(battle), ...dmButtons(battle, late), DM_VIEW],
  };
}

/** All that the DM needs to know of a combatant but its name and hit points. */
function numbersOf(battle: Battle, combatant: Combatant): Markup {
  const { rules } = battle.table;
  const body = battle.body(combatant);
  const { rank, situations = [], edge = {} } = combatant;
  const effects = body.effects.filter((effect) => effect.source !== 'the round').map((effect) => effect.name);
  const edges = Object.entries(edge).map(([stat, value]) => `${stat} ${value > 0 ? '+' : ''}${value}`);
  const notes: Piece[] = [
    body.status !== 'ok' && body.status,
    rank === 'rear' && 'rear',
    ...effects,
    ...situations,
    ...edges,
  ];
  return join([`AC ${armourClassOf(body, rules).ac}`, `THAC0 ${thac0Of(body, rules)}`, ...notes], ' · ');
}

/** Monsters of a group who differ only in hit points share a line, with those beneath it. */
function numbersLines(battle: Battle, combatants: readonly Combatant[]): Markup[] {
  const rows = groupBy(
    combatants.map((each) => ({
      group: each.group ?? each.id,
      body: battle.body(each),
      numbers: numbersOf(battle, each),
    })),
    ({ group, body, numbers }) => `${group} ${isHidden(body)} ${numbers.source}`,
  );
  const points = ({ hp, maxHp }: Creature): Markup => md`**${hp}**/${maxHp}`;
  return [...rows.values()].map((row) => {
    const { body: first, numbers } = known(row[0]);
    const bodies = row.map(({ body }) => body);
    if (row.length === 1) return md`- ${first.name} ${points(first)} · ${numbers}`;
    const each = bodies.map((body) => md`${/\d+$/.exec(body.name)?.[0] ?? body.name}: ${points(body)}`);
    return md`- ${namesOf(bodies)} · ${numbers}\n${join(each, ' · ')}`;
  });
}

/** The DM's view at the screen: the fight that it runs, if one has been picked, and a button for each of the others. */
export function screenView(battles: readonly Battle[], watched: Battle | undefined): Reply {
  const view = watched && dmView(watched);
  const others = battles.filter((each) => each !== watched);
  const partyIn = (battle: Battle): Markup => {
    const characters = battle.fight.combatants.filter((each) => !each.group);
    return characters.length > 0 ? namesOf(characters.map((each) => battle.glance(each))) : md`no one`;
  };
  return {
    text: lines(
      watched
        ? md`Commands here run the fight in ${channelLink(watched.fight.id)}.`
        : md`Which fight will you run from here?`,
      view?.text ?? others.map((each) => md`- ${channelLink(each.fight.id)}: ${partyIn(each)}`),
    ),
    controls: [
      ...(view?.controls ?? []),
      ...others.map((each) => ({ ...dmViewOf(each.fight), label: `Fight with ${plain(partyIn(each))}` })),
    ],
  };
}

/** The fight with its numbers, orders and hidden combatants. */
export function dmView(battle: Battle): Reply {
  const { fight } = battle;
  const late = awaited(battle);
  const live = fight.combatants.filter(
    (each) => !each.out && !(each.group && battle.glance(each).status === 'dead'),
  );
  const sides = bySide(live).flatMap(([side, members]) => [
    md`**${capitalised(side)}**`,
    ...numbersLines(battle, members),
  ]);
  const orders = alike(live).map(({ members, declaration }) =>
    join(
      [
        md`- ${namesOf(members.map((each) => battle.body(each)))} will ${intentText(battle, declaration)}`,
        quoted(declaration),
      ],
      ' ',
    ),
  );
  const plan = fight.order
    ? [md`**Still to act**`, orderText(battle, fight.order, true)]
    : orders.length > 0
      ? [md`**Declared**`, ...orders]
      : [];
  const undo = fight.rolled && {
    label: fight.order ? 'Undo this round' : 'Undo last round',
    command: 'undo',
    options: { entry: fight.rolled },
  };
  const last = fight.order ? dmButton(fight, 'next') : ordersMenu(battle);
  return {
    text: lines(header(battle, late), sides, plan),
    controls: [...dmButtons(battle, late), ...(undo ? [undo] : []), last],
  };
}
