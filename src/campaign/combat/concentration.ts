import type { Creature } from '../../rules/creature.ts';
import type { Bearer, Effect } from '../../rules/effects.ts';

// Casting and aiming are marked by a fragile effect, so that a wound from any source spoils them.
const isMark = ({ name, source }: Effect): boolean => name === 'concentrating' && source === 'the round';

export const isConcentrating = (bearer: Bearer): boolean => bearer.effects.some(isMark);

export function concentrate(creature: Creature, at: number): void {
  relax(creature);
  creature.effects.push({
    name: 'concentrating',
    source: 'the round',
    fragile: true,
    secret: true,
    startsAt: at,
  });
}

export function relax(creature: Creature): void {
  creature.effects = creature.effects.filter((effect) => !isMark(effect));
}
