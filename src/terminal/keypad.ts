import type { Action, Control } from '../campaign/messages.ts';
import { nameKey } from '../text/names.ts';
import { refusal } from '../text/refusal.ts';

/** The message that a control is on. */
export interface Posting {
  readonly id: string;
  readonly channel: string;
  readonly campaign: number;
  /** The only user who sees it, if it is private. */
  readonly onlyFor?: string;
}

/** A button, or one choice of a menu. */
export interface Key extends Action {
  readonly number: number;
  readonly label: string;
  /** The label as typing is compared with it. */
  readonly spelling: string;
  /** The options that its form asks for. */
  readonly asks: readonly string[];
  readonly posting: Posting;
}

/**
 * Numbers the controls. One that is shown again keeps its number, so a redrawn panel's buttons stay where
 * they were, and an old one can still be pressed, as on Discord.
 */
export class Keypad {
  /** By what they do and where, with the latest shown last. */
  readonly #keys = new Map<string, Key>();

  add(control: Control, posting: Posting): Key[] {
    const { command, options, label } = control;
    if (!('fills' in control))
      return [this.#add({ command, options, label, asks: control.asks ?? [], posting })];
    return control.choices.map(({ label, value }) =>
      this.#add({ command, options: { ...options, [control.fills]: value }, label, asks: [], posting }),
    );
  }

  numbered(number: number): Key {
    const key = [...this.#keys.values()].find((each) => each.number === number);
    if (!key) throw refusal`No button has the number ${number}. Type a number shown in brackets.`;
    return key;
  }

  /** The latest control that `user` can see whose label starts with `typed`. An exact label comes first. */
  labelled(typed: string, user: string): Key {
    const spelling = nameKey(typed);
    const starting = [...this.#keys.values()].filter(
      (key) => spelling && key.spelling.startsWith(spelling) && isSeenBy(key.posting, user),
    );
    const exact = starting.filter((key) => key.spelling === spelling);
    const [latest, ...others] = (exact.length > 0 ? exact : starting).reverse();
    if (!latest) throw refusal`No button that ${user} can see is called "${typed}".`;
    const rival = others.find((key) => key.posting.id === latest.posting.id);
    if (rival) throw refusal`"${typed}" could be ${rival.label} or ${latest.label}. Type its number.`;
    return latest;
  }

  #add(shown: Omit<Key, 'number' | 'spelling'>): Key {
    const { command, options, asks, posting } = shown;
    const identity = JSON.stringify([
      command,
      options,
      asks,
      posting.channel,
      posting.campaign,
      posting.onlyFor,
    ]);
    const number = this.#keys.get(identity)?.number ?? this.#keys.size + 1;
    const key = { ...shown, number, spelling: nameKey(shown.label) };
    this.#keys.delete(identity);
    this.#keys.set(identity, key);
    return key;
  }
}

export const isSeenBy = ({ onlyFor }: Posting, user: string): boolean => (onlyFor ?? user) === user;
