import { refusal } from '../text/refusal.ts';
import { grouped } from '../text/words.ts';
import type { Trait } from './creature.ts';
import { type Bearer, type Effect, sharesTrait } from './effects.ts';

/** The traits whose effects are waiting. */
export function suspendedTraits(bearer: Bearer): Trait[] {
  const traits: Trait[] = [];
  for (const { suspends, pending } of bearer.effects) if (suspends && !pending) traits.push(suspends);
  return traits;
}

export interface Due {
  readonly effect: Effect;
  readonly at: number;
  /** Its time runs out. Otherwise it begins or ticks. */
  readonly ends: boolean;
}

const NEVER = Number.POSITIVE_INFINITY;

/** The next thing that the bearer's effects do. Of two at one time, the older effect goes first. */
export function nextDue(bearer: Bearer): Due | undefined {
  const suspended = suspendedTraits(bearer);
  let next: Due | undefined;
  for (const effect of bearer.effects) {
    const { nextAt = NEVER, endsAt = NEVER, pending } = effect;
    const ends = !pending && endsAt <= nextAt;
    const at = ends ? endsAt : nextAt;
    if (at < (next?.at ?? NEVER) && (ends || !sharesTrait(effect.traits, suspended)))
      next = { effect, at, ends };
  }
  return next;
}

/** The first thing to fall due for any of the bearers, up to and including `until`. */
function firstDue<Of extends Bearer>(
  bearers: Iterable<Of>,
  until: number,
): { bearer: Of; due: Due } | undefined {
  let first: { bearer: Of; due: Due } | undefined;
  for (const bearer of bearers) {
    const due = nextDue(bearer);
    if (due && due.at < (first?.due.at ?? until + 1)) first = { bearer, due };
  }
  return first;
}

/** Resolving them holds up every other command. A year of a great household is a few thousand. */
const MAX_DUE = 50_000;

/** What falls due, in order. Each must be resolved before the next is taken, and may change who and until when. */
export function* fallingDue<Of extends Bearer>(
  bearers: Iterable<Of>,
  stretch: { readonly until: number },
): Generator<{ bearer: Of; due: Due }> {
  for (let count = 0; count < MAX_DUE; count++) {
    const next = firstDue(bearers, stretch.until);
    if (!next) return;
    yield next;
  }
  throw refusal`More than ${grouped(MAX_DUE)} things fall due in that time. Move the clock in shorter steps.`;
}
