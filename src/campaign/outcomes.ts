import type { Dice } from '../dice/dice.ts';
import { comesUp } from '../dice/dice.ts';
import { rollTotal } from '../dice/roll.ts';
import type { Creature, Trait } from '../rules/creature.ts';
import { damageFrom, diceIn, type Outcome } from '../rules/hazards.ts';
import { sum } from '../rules/terms.ts';
import { type Markup, md } from '../text/markup.ts';
import { capitalised, grouped } from '../text/words.ts';
import { isHidden, tellOf } from './creatures.ts';
import { drainLevels } from './experience/levels.ts';
import { revive, shiftScores } from './items/gifts.ts';
import type { Table } from './table.ts';
import { settleBusiness } from './time/business.ts';
import { addEffect, schedule } from './time/effects.ts';
import { endEffects } from './time/endings.ts';
import type { Report } from './time/report.ts';
import { heal, healingTaken, hurt, kill, type Wound } from './wounds.ts';

/** Where outcomes come from. */
export interface Cause {
  readonly name: string;
  readonly traits?: readonly Trait[];
  /** The game time, where the clock is being moved past it. */
  readonly at?: number;
  /** A save has halved its damage. */
  readonly halved?: boolean;
  /** The report of the clock's passage that it falls in. */
  readonly report?: Report;
}

/** The outcomes that come to pass, with plain numbers in place of their dice. */
export function rollOutcomes(table: Table, outcomes: readonly Outcome[], dice: Dice): Outcome[] {
  return outcomes.flatMap(({ chance, ...outcome }): Outcome | [] => {
    if (chance !== undefined && !comesUp(chance, table.hiddenDice)) return [];
    if (!('dice' in outcome)) return outcome;
    const counted = outcome.do === 'damage' && { diceRolled: outcome.diceRolled ?? diceIn(outcome.dice) };
    return { ...outcome, ...counted, dice: String(rollTotal(outcome.dice, dice)) };
  });
}

/** Applies outcomes in order, until the creature is dead. */
export function suffer(table: Table, victim: Creature, outcomes: readonly Outcome[], cause: Cause): void {
  const dice = isHidden(victim) ? table.hiddenDice : table.dice;
  for (const outcome of outcomes) {
    if (victim.status === 'dead' && outcome.do !== 'revive') return;
    for (const rolled of rollOutcomes(table, [outcome], dice)) apply(table, victim, rolled, cause);
  }
}

function apply(table: Table, victim: Creature, outcome: Outcome, cause: Cause): void {
  const { name, traits, at, report } = cause;
  switch (outcome.do) {
    case 'damage': {
      const amount = damageFrom(victim, { ...outcome, halved: cause.halved || outcome.halved }, traits);
      const words = (total: number): Markup => md`${victim.name} takes ${total} from ${name}`;
      const wound = tallied(`hurt ${victim.id}`, amount, cause, words);
      return hurt(table, victim, amount, { ...wound, isOneAttack: at === undefined });
    }
    case 'heal': {
      const amount = Math.max(0, Number(outcome.dice));
      const words = (total: number): Markup => md`${capitalised(name)} heals ${victim.name} for ${total}`;
      return heal(
        table,
        victim,
        amount,
        tallied(`heal ${victim.id}`, healingTaken(victim, amount), cause, words),
      );
    }
    case 'die':
      if (outcome.text) return kill(table, victim, { text: md`${victim.name} ${outcome.text}`, at });
      return kill(table, victim, { text: md`${victim.name} succumbs to ${name}`, traits, at });
    case 'drain':
      return drainLevels(table, victim, outcome.levels);
    case 'effect': {
      const spec = { traits, ...outcome.effect };
      // While the clock runs it begins the effect itself, so that the first tick is guarded like any other.
      if (report && at !== undefined) schedule(table, victim, spec, at);
      else addEffect(table, victim, spec, at);
      return;
    }
    case 'cure':
      return endEffects(table, victim, (effect) => effect.traits?.includes(outcome.trait), { at, report });
    case 'business':
      return settleBusiness(table, victim, outcome, cause);
    case 'shift':
      return shiftScores(table, victim, outcome, at);
    case 'revive':
      return revive(table, victim, at);
    case 'say':
      return tellOf(table, victim, md`${victim.name} ${outcome.text}.`);
  }
}

const TICKS_SHOWN = 20;

/** A change of hit points, told as one with the earlier ticks of the same cause. */
function tallied(key: string, amount: number, cause: Cause, words: (total: number) => Markup): Wound {
  const { name, traits, at, report } = cause;
  const line = report?.run(`${key} ${name}`);
  const amounts = line?.parts ?? [];
  if (amount > 0) amounts.push(amount);
  const working = amounts.length > TICKS_SHOWN ? `${grouped(amounts.length)} times` : amounts.join(' + ');
  return { text: words(sum(amounts)), working: amounts.length > 1 && working, traits, at, line };
}
