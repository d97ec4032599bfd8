import { roughSpanText } from '../../rules/time.ts';
import { type Markup, md } from '../../text/markup.ts';
import type { Table, Told } from '../table.ts';

/** A line that grows: each telling takes the place of the one before. */
export class Line<Part> {
  readonly parts: Part[] = [];
  #told: Told[] = [];

  retell({ events }: Table, tell: () => void): void {
    for (const event of this.#told) events.splice(events.lastIndexOf(event), 1);
    const start = events.length;
    tell();
    this.#told = events.slice(start);
  }
}

export function lineIn<Part>(lines: Map<string, Line<Part>>, key: string): Line<Part> {
  const line = lines.get(key) ?? new Line<Part>();
  lines.set(key, line);
  return line;
}

/** Keeps the story of a stretch of time short. A run of ticks is one line, and so is one ending for many. */
export class Report {
  readonly #runs = new Map<string, Line<number>>();
  readonly #endings = new Map<string, Line<string>>();

  /** With `from` and `until`, an ending between them says how far in it came. */
  constructor(private readonly jump?: { readonly from: number; readonly until: number }) {}

  /** The amounts of one cause's ticks on one creature. */
  run(key: string): Line<number> {
    return lineIn(this.#runs, key);
  }

  /** The names of those for whom one effect ended at one time. */
  ending(key: string): Line<string> {
    return lineIn(this.#endings, key);
  }

  when(at: number): Markup | undefined {
    const { from = at, until = at } = this.jump ?? {};
    return at > from && at < until ? md` after ${roughSpanText(at - from)}` : undefined;
  }
}
