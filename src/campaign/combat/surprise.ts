import { careerIn } from '../../rules/characters/character.ts';
import { barsSpells, segmentsSurprised, surpriseDie, type Wariness } from '../../rules/combat/encounter.ts';
import { known } from '../../rules/lookup.ts';
import { totalOf, workingOf } from '../../rules/terms.ts';
import { spanText } from '../../rules/time.ts';
import { listed, md } from '../../text/markup.ts';
import { refusal } from '../../text/refusal.ts';
import type { Battle } from './battle.ts';
import { checkOpen } from './declaring.ts';
import { PARTY } from './fight.ts';
import { noteActivity } from './waiting.ts';

/** What is added to each side's die. A higher roll is more alert. */
export interface Alertness {
  readonly party: number;
  readonly foes: number;
}

export function rollSurprise(battle: Battle, alertness: Alertness, entered: Partial<Alertness>): void {
  const { table } = battle;
  const { edition } = table.rules;
  const foes = battle.standingSides.filter((side) => side !== PARTY);
  if (foes.length === 0) throw refusal`There is no one to surprise. Add or reveal the monsters first.`;
  const [ours, theirs] = (['party', 'foes'] as const).map((side) => [
    table.die(surpriseDie(edition), entered[side]),
    { label: 'DM', value: alertness[side] },
  ]);
  const hasRanger = battle.present.some((each) => {
    const body = battle.body(each);
    return each.side === PARTY && body.kind !== 'monster' && careerIn(body, 'ranger') && battle.stands(each);
  });
  const party: Wariness = { roll: totalOf(known(ours)), hasRanger };
  const others: Wariness = { roll: totalOf(known(theirs)) };
  const [partyLoses, foesLose] = [
    segmentsSurprised(party, others, edition),
    segmentsSurprised(others, party, edition),
  ];
  const working = `party ${workingOf(known(ours))} · foes ${workingOf(known(theirs))}`;
  surprise(battle, partyLoses > 0 ? [PARTY] : foes, partyLoses + foesLose, working);
}

/** These sides can do nothing in the next segments. With none to lose, no one is surprised. */
export function surprise(battle: Battle, sides: readonly string[], segments: number, working?: string): void {
  const { table, fight } = battle;
  checkOpen(battle);
  fight.surprise = segments > 0 ? { sides, segments } : undefined;
  if (!fight.surprise) return table.tell(md`**No one is surprised.**`, { working });
  for (const combatant of fight.combatants) {
    const lapses =
      battle.isSurprised(combatant) || (combatant.declared?.act === 'cast' && barsSpells(segments));
    if (lapses) combatant.declared = undefined;
  }
  table.tell(md`**Surprise!** The ${listed(sides)} can do nothing for ${spanText(segments)}.`, { working });
  noteActivity(battle);
}
