import { Markup, plain } from '../text/markup.ts';

const ANSI = { bold: 1, dim: 2, italic: 3, cyan: 36 } as const;
type Style = keyof typeof ANSI;

// Users' text could hold escape codes, which a terminal would obey.
const CONTROL_CHARACTERS = /[^\P{Cc}\n\t]/gu;
// Discord shows "in 2 days, 4 January". Here both would be the date.
const MOMENT_SAID_AGAIN = /<t:(\d+):R>, (?=<t:\1:)/g;
const TOKEN = /\\.|`[^`]*`|<[@#t][^>]*>|\*\*?|^-# |\n/gm;

/** Markup as a terminal shows it: with ANSI styles if `coloured`, and otherwise as plain text. */
export function styled({ source }: Markup, coloured: boolean): string {
  const safe = source.replace(CONTROL_CHARACTERS, '').replace(MOMENT_SAID_AGAIN, '');
  if (!coloured) return plain(new Markup(safe));
  const active = new Set<Style>();
  // Bold and dim share their code for "off", so each change resets all and sets what is left.
  const codes = (...more: Style[]): string =>
    `\x1b[${[0, ...[...active, ...more].map((style) => ANSI[style])].join(';')}m`;
  const toggle = (style: Style): string => {
    if (!active.delete(style)) active.add(style);
    return codes();
  };
  return `${safe}\n`
    .replace(TOKEN, (token) => {
      const words = plain(new Markup(token));
      if (token === '**') return toggle('bold');
      if (token === '*') return toggle('italic');
      if (token === '-# ') return words + toggle('dim');
      if (token.startsWith('\\')) return words;
      if (token !== '\n') return codes('cyan') + words + codes();
      const wasStyled = active.size > 0;
      active.clear();
      return wasStyled ? `${codes()}\n` : '\n';
    })
    .slice(0, -1);
}
