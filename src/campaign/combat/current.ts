import { refusal } from '../../text/refusal.ts';
import { isNowhere } from '../nowhere.ts';
import { defineKind } from '../records.ts';
import type { Table } from '../table.ts';
import { Battle, battleIn } from './battle.ts';
import { Fights } from './fight.ts';

/** The fight that a command could be about, if there is any: this channel's, or one run from the screen. */
export const battleIfAny = (table: Table): Battle | undefined =>
  table.isAtScreen && table.records.cards(Fights).length > 0
    ? currentBattle(table)
    : battleIn(table, table.channel);

/** The fights that the caller can run from here, if they are a DM at the screen. */
export const battlesFromScreen = (table: Table): Battle[] =>
  table.isAtScreen && table.actor.isDm
    ? table.records.all(Fights, ({ id }) => !isNowhere(id)).map((fight) => new Battle(table, fight))
    : [];

/** Which of several fights the screen runs. Looking at one is nothing to undo. */
const Watches = defineKind<{ readonly id: 'screen'; readonly fight: string }>({
  name: 'watch',
  permanent: true,
});

export function watch({ table, fight }: Battle): void {
  table.records.put(Watches, { id: 'screen', fight: fight.id });
}

export const watchedAmong = (table: Table, battles: readonly Battle[]): Battle | undefined =>
  battles.length > 1
    ? battles.find(({ fight }) => fight.id === table.records.get(Watches, 'screen')?.fight)
    : battles[0];

/**
 * This channel's fight; from the screen, the one that it runs, with the table's half told there.
 * `opened` comes from a button, and must be the present wait's.
 */
export function currentBattle(table: Table, opened?: number): Battle {
  const elsewhere = battlesFromScreen(table);
  const battle =
    battleIn(table, table.channel) ??
    (opened === undefined
      ? watchedAmong(table, elsewhere)
      : (elsewhere.find(({ fight }) => fight.opened === opened) ?? elsewhere[0]));
  if (!battle && elsewhere.length > 1)
    throw refusal`There are several fights. \`/combat status\` picks the one to run from here.`;
  if (!battle) throw refusal`There is no fight in this channel. The DM starts one with \`/combat start\`.`;
  if (opened !== undefined && opened !== battle.fight.opened) {
    throw refusal`That button is from an earlier round. Use the latest tracker, or \`/combat status\`.`;
  }
  table.channel = battle.fight.id;
  return battle;
}
