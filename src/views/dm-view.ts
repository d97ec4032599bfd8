import { orderText } from '../campaign/combat/announcing.ts';
import type { Battle } from '../campaign/combat/battle.ts';
import { alike } from '../campaign/combat/declaring.ts';
import type { Combatant } from '../campaign/combat/fight.ts';
import { awaited, dmButton, dmViewOf } from '../campaign/combat/waiting.ts';
import { intentText, quoted } from '../campaign/combat/wording.ts';
import { isHidden } from '../campaign/creatures.ts';
import type { Reply } from '../campaign/messages.ts';
import { namesOf } from '../campaign/names.ts';
import { thac0Of } from '../rules/attacks.ts';
import type { Creature } from '../rules/creature.ts';
import { armourClassOf } from '../rules/gear/armour-class.ts';
import { groupBy, known } from '../rules/lookup.ts';
import { channelLink, join, lines, type Markup, md, type Piece, plain } from '../text/markup.ts';
import { capitalised } from '../text/words.ts';
import { ordersMenu } from './actions.ts';
import { bySide, dmButtons, header } from './tracker.ts';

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
