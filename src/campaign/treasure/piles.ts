import { COINS, coins } from '../../rules/gear/gear.ts';
import { addItem } from '../../rules/gear/inventory.ts';
import { stackText } from '../../rules/gear/items.ts';
import { amountText, countOf, plus, valueGp } from '../../rules/gear/money.ts';
import { sum } from '../../rules/terms.ts';
import { worthGp } from '../../rules/treasure/valuables.ts';
import { listed, md } from '../../text/markup.ts';
import { refusal } from '../../text/refusal.ts';
import { counted, grouped } from '../../text/words.ts';
import { playerCharacters } from '../creatures.ts';
import { poolGold } from '../experience/pool.ts';
import { checkWithinReach } from '../gear/belongings.ts';
import { burdenLine } from '../gear/burden.ts';
import { receive } from '../gear/money.ts';
import { checkAlive, type Owner, putInPlay, subject, treasury } from '../gear/owners.ts';
import { splitMoney } from '../gear/purses.ts';
import { defineKind } from '../records.ts';
import type { Table } from '../table.ts';
import { closeDraft, type Draft } from './drafts.ts';
import { addFinds, type Hoard, isValuable, type Lot, takeLot } from './hoard.ts';

/** The command that draws a pile's panel. */
export const PILE_PANEL = 'treasure list';

const CLAIMS_KEPT = 10;

/** Treasure that the table has been shown. A later hoard joins whatever is left of it. */
export interface Pile extends Hoard {
  /** The latest takings, oldest first. */
  claims: { readonly key: string; readonly by: string; readonly what: string }[];
}

export const Piles = defineKind<Pile>({ name: 'hoard', panel: PILE_PANEL });

export const isEmpty = ({ coins, lots }: Hoard): boolean => lots.length === 0 && countOf(coins) === 0;

export function pileHere(table: Table): Pile {
  const pile = table.records.get(Piles, table.channel);
  if (!pile) throw refusal`There is no treasure to share in this channel.`;
  return pile;
}

export function repostPile(table: Table, { id }: Pile): void {
  table.panels.push({ command: PILE_PANEL, channel: id, fresh: true });
}

/** Puts a draft before the table. This is the one moment at which its worth goes to the pool. */
export function showDraft(table: Table, draft: Draft, split: boolean): void {
  if (table.isAtScreen) table.channel = draft.id;
  if (table.isAtScreen)
    throw refusal`Players cannot see the screen. Run \`/treasure show\` in their channel.`;
  closeDraft(table, draft);
  if (isEmpty(draft)) {
    table.tell(md`There is **no treasure**.`);
    return;
  }
  const pile = table.records.getOr(Piles, { id: table.channel, coins: coins(), lots: [], claims: [] });
  pile.claims = [];
  pile.coins = plus(pile.coins, draft.coins);
  addFinds(table, pile, draft.lots);

  const items = draft.lots.map((lot) => lot.item);
  const valuables = sum(items.filter(isValuable).map((item) => item.count));
  const others = items.filter((item) => !isValuable(item)).length;
  const found = [
    ...(countOf(draft.coins) > 0 ? [amountText(draft.coins)] : []),
    ...(valuables > 0 ? [`${counted(valuables, 'valuable')} worth ${grouped(worthGp(items))} gp`] : []),
    ...(others > 0 ? [counted(others, 'item')] : []),
  ];
  const xp = poolGold(table, valueGp(draft.coins, table.rules) + worthGp(items));
  table.tell(md`💰 **The party finds** ${listed(found)}.${xp > 0 && md` ${grouped(xp)} XP go to the pool.`}`);
  if (split && countOf(pile.coins) > 0) splitCoins(table, pile);
  if (isEmpty(pile)) table.records.remove(Piles, pile.id);
  else repostPile(table, pile);
}

function bankCoins(table: Table, pile: Pile): void {
  receive(treasury(table), pile.coins);
  pile.coins = coins();
}

/** Deals each kind of coin among the living player characters. What will not go round goes to the party's purse. */
export function splitCoins(table: Table, pile: Pile, among = playerCharacters(table)): void {
  const amount = pile.coins;
  if (countOf(amount) === 0) throw refusal`The hoard has no coins left. \`/money show\` lists the purses.`;
  bankCoins(table, pile);
  if (among.length > 0 && COINS.some((coin) => amount[coin] >= among.length)) {
    splitMoney(table, { from: treasury(table), among, amount, exact: false });
  } else table.tell(md`${amountText(amount)} will not go round, and goes to the party's purse.`);
}

/** Takes `count` of one lot, or the whole of each. */
export function claim(table: Table, pile: Pile, lots: readonly Lot[], taker: Owner, count?: number): void {
  checkAlive(taker);
  checkWithinReach(table, taker);
  let what = '';
  for (const lot of lots) {
    const item = takeLot(pile, lot, lots.length === 1 ? count : undefined);
    what = stackText(item, count);
    pile.claims.push({ key: lot.key, by: subject(taker), what: stackText(item) });
    addItem(taker, item, table.rules);
  }
  putInPlay(taker);
  pile.claims = pile.claims.slice(-CLAIMS_KEPT);
  table.tell(md`${subject(taker)} takes **${what}**.`, { working: burdenLine(taker, table.rules) });
}

/** All that no one has claimed goes to the party's goods. */
export function keepRest(table: Table, pile: Pile, party: Owner): void {
  if (isEmpty(pile)) throw refusal`Nothing is left of the hoard.`;
  bankCoins(table, pile);
  for (const { item } of pile.lots) addItem(party, item, table.rules);
  pile.lots = [];
  table.tell(md`The party keeps the rest of the hoard in common. \`/item list who:party\` shows it.`);
}

/** What no one has claimed is lost. Its experience stays in the pool. */
export function leaveRest(table: Table, pile: Pile): void {
  if (isEmpty(pile)) throw refusal`Nothing is left of the hoard.`;
  Object.assign(pile, { coins: coins(), lots: [] });
  table.tell(md`The rest of the hoard is left behind.`);
}
