import type { Character } from '../../rules/characters/character.ts';
import { type Coin, type Purse, purseOf } from '../../rules/gear/gear.ts';
import {
  amountText,
  countOf,
  holds,
  inCoins,
  minus,
  type Payment,
  times,
  valueCp,
  valueGp,
} from '../../rules/gear/money.ts';
import { join, lines, listed, type Markup, md } from '../../text/markup.ts';
import { refusal } from '../../text/refusal.ts';
import { grouped } from '../../text/words.ts';
import { poolGold } from '../experience/pool.ts';
import type { Table } from '../table.ts';
import { burdenLine, isSlowedByLoad, slowedLine } from './burden.ts';
import { pay, receive, removeCoins } from './money.ts';
import { checkMayEndow, type Owner, object, putInPlay, subject, treasury } from './owners.ts';

export const balanceLine = (owner: Owner): Markup => md`${subject(owner)} has ${amountText(owner.purse)}.`;

export const changeLine = ({ handed, change }: Payment): Markup | false =>
  countOf(change) > 0 && md`Paid with ${amountText(handed)}, and ${amountText(change)} back.`;

/** Coins are heavy, so a gain says when it slows its owner. */
function gainLines(table: Table, owner: Owner): Markup {
  return lines(balanceLine(owner), isSlowedByLoad(owner, table.rules) && burdenLine(owner, table.rules));
}

export function spend(table: Table, owner: Owner, amount: Purse, reason?: string): void {
  const payment = pay(table, owner, amount);
  table.tell(md`${subject(owner)} pays **${amountText(amount)}**${reason && md` for ${reason}`}.`, {
    working: join([changeLine(payment), balanceLine(owner)], ' '),
  });
}

export function giveMoney(table: Table, from: Owner, to: Owner, amount: Purse): void {
  if (from === to) throw refusal`That money is ${object(to)}'s already. Name someone else with **to**.`;
  const payment = pay(table, from, amount);
  receive(to, amount);
  putInPlay(from, to);
  table.tell(md`${subject(from)} gives ${object(to)} **${amountText(amount)}**.`, {
    working: join([changeLine(payment), balanceLine(from), gainLines(table, to)], ' '),
  });
}

export function grantMoney(table: Table, to: Owner, amount: Purse, treasure: boolean, reason?: string): void {
  if (treasure && !table.actor.isDm) throw refusal`Only the DM awards treasure. Ask your DM.`;
  checkMayEndow(table, to, 'money');
  receive(to, amount);
  if (treasure) putInPlay(to);
  const xp = treasure ? poolGold(table, valueGp(amount, table.rules)) : 0;
  const pooled = xp > 0 && md` ${grouped(xp)} XP go to the pool.`;
  table.tell(md`${subject(to)} gains **${amountText(amount)}**${reason && md` (${reason})`}.${pooled}`, {
    working: gainLines(table, to),
  });
}

export interface Split {
  readonly from: Owner;
  readonly among: readonly Character[];
  /** All that the purse holds, if it is left out. */
  readonly amount?: Purse;
  /** Coins are changed so that the value is shared to the copper. Otherwise each kind is dealt out as it is. */
  readonly exact: boolean;
}

/** What cannot be divided goes to the party's purse. */
export function splitMoney(table: Table, { from, among, amount = from.purse, exact }: Split): void {
  const { rules } = table;
  const heads = among.length;
  if (heads === 0) throw refusal`There is no one to share among. Name them with **among**.`;
  if (countOf(amount) === 0)
    throw refusal`${subject(from)} has no money to split. \`/money show\` lists the purses.`;
  const total = valueCp(amount, rules);
  const share = exact
    ? inCoins(Math.floor(total / heads), rules)
    : purseOf((coin) => Math.floor(amount[coin] / heads));
  const over = exact ? inCoins(total % heads, rules) : minus(amount, times(share, heads));
  if (countOf(share) === 0) {
    const advice = exact ? 'Split more, or among fewer.' : md`Add **exact** to change the coins first.`;
    throw refusal`${amountText(amount)} will not go round ${heads}. ${advice}`;
  }
  pay(table, from, amount);
  for (const each of among) receive(each, share);
  receive(treasury(table), over);
  putInPlay(from, ...among);
  const left = countOf(over) > 0 && md` ${amountText(over)} stays in the party's purse.`;
  table.tell(md`**${amountText(share)}** each to ${listed(among.map((each) => each.name))}.${left}`, {
    working: lines(
      md`${amountText(amount)} from ${object(from)}, split ${heads} ways.`,
      slowedLine(among, rules),
    ),
  });
}

/** Changes coins for as many of one kind as they make. The owner keeps the odd value in smaller coins. */
export function changeMoney(table: Table, owner: Owner, into: Coin, amount = owner.purse): void {
  const { rules } = table;
  if (!holds(owner.purse, amount))
    throw refusal`${balanceLine(owner)} Change only coins that are in the purse.`;
  const changed = inCoins(valueCp(amount, rules), rules, into);
  if (changed[into] === amount[into]) {
    throw refusal`There are not enough other coins in ${amountText(amount)} to make 1 ${into}.`;
  }
  removeCoins(owner, amount);
  receive(owner, changed);
  table.tell(md`${subject(owner)} changes ${amountText(amount)} for **${amountText(changed)}**.`, {
    working: gainLines(table, owner),
  });
}
