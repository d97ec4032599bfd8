import { randomUUID } from 'node:crypto';
import type { Database, Statement } from 'better-sqlite3';
import type { Message } from '../campaign/messages.ts';
import type { Panel } from '../campaign/table.ts';
import { Markup } from '../text/markup.ts';

type PanelKey = [campaign: number, channel: string, panel: string];

/** Something owed to a channel: a message, or a panel to bring up to date. */
export type Letter = { readonly nonce: string; readonly campaign: number } & (
  | { readonly message: Message }
  | { readonly panel: Panel; readonly message?: Message }
);

type Row = { readonly nonce: string; readonly campaign: number; readonly fresh: number } & (
  | { readonly panel: null; readonly message: string }
  | { readonly panel: string; readonly message: string | null }
);

function messageIn(json: string): Message {
  const stored = JSON.parse(json) as Omit<Message, 'text'> & { text: string };
  return { ...stored, text: new Markup(stored.text) };
}

// Discord takes a nonce of 25 characters at most.
const newNonce = (): string => randomUUID().slice(-23);

export class Outbox {
  readonly #insert: Statement<[string, number, number | null, string, string | null, number, string | null]>;
  readonly #owed: Statement<[string], string>;
  readonly #letter: Statement<[string], Row>;
  readonly #remove: Statement<[string]>;
  readonly #removePanel: Statement<PanelKey, { fresh: number }>;
  readonly #waiting: Statement<[], { server: string; channel: string }>;
  readonly #posted: Statement<PanelKey, { message: string }>;
  readonly #panelsIn: Statement<[number, string], { panel: string }>;
  readonly #notePosted: Statement<[...PanelKey, string]>;
  readonly #forgetPosted: Statement<PanelKey>;

  constructor(database: Database) {
    const panel = 'WHERE campaign = ? AND channel = ? AND panel = ?';
    this.#insert = database.prepare('INSERT INTO outbox VALUES (?, ?, ?, ?, ?, ?, ?)');
    this.#owed = database
      .prepare<[string], string>('SELECT nonce FROM outbox WHERE channel = ? ORDER BY rowid')
      .pluck();
    this.#letter = database.prepare(
      'SELECT nonce, campaign, panel, fresh, message FROM outbox WHERE nonce = ?',
    );
    this.#remove = database.prepare('DELETE FROM outbox WHERE nonce = ?');
    this.#removePanel = database.prepare(`DELETE FROM outbox ${panel} RETURNING fresh`);
    this.#waiting = database.prepare(
      'SELECT DISTINCT server, channel FROM outbox JOIN campaigns ON campaigns.id = campaign',
    );
    this.#posted = database.prepare(`SELECT message FROM panels ${panel}`);
    this.#panelsIn = database.prepare('SELECT panel FROM panels WHERE campaign = ? AND channel = ?');
    this.#notePosted = database.prepare('REPLACE INTO panels VALUES (?, ?, ?, ?)');
    this.#forgetPosted = database.prepare(`DELETE FROM panels ${panel}`);
  }

  /** `number` is the journal entry whose undoing cancels it. */
  addMessage(campaign: number, number: number | undefined, channel: string, message: Message): void {
    this.#insert.run(newNonce(), campaign, number ?? null, channel, null, 0, JSON.stringify(message));
  }

  /** The latest letter for a panel is enough, at the back of the queue. One that is not yet drawn is drawn when sent. */
  addPanel(campaign: number, { channel, command, fresh }: Panel, drawn?: Message): void {
    const wasFresh = this.#removePanel.get(campaign, channel, command)?.fresh;
    this.#insert.run(
      newNonce(),
      campaign,
      null,
      channel,
      command,
      fresh || wasFresh ? 1 : 0,
      drawn ? JSON.stringify(drawn) : null,
    );
  }

  /** A channel's oldest letter, apart from those with the nonces in `sent`. */
  first(channel: string, sent: ReadonlySet<string>): Letter | undefined {
    const next = this.#owed.all(channel).find((nonce) => !sent.has(nonce));
    const row = next && this.#letter.get(next);
    if (!row) return undefined;
    const { nonce, campaign } = row;
    if (row.panel === null) return { nonce, campaign, message: messageIn(row.message) };
    const panel = { channel, command: row.panel, fresh: row.fresh === 1 };
    return { nonce, campaign, panel, message: row.message ? messageIn(row.message) : undefined };
  }

  remove(nonces: Iterable<string>): void {
    for (const nonce of nonces) this.#remove.run(nonce);
  }

  waiting(): { server: string; channel: string }[] {
    return this.#waiting.all();
  }

  panelsIn(campaign: number, channel: string): Panel[] {
    return this.#panelsIn.all(campaign, channel).map((row) => ({ channel, command: row.panel }));
  }

  /** The id of the message that shows a panel. */
  postedAs(campaign: number, { channel, command }: Panel): string | undefined {
    return this.#posted.get(campaign, channel, command)?.message;
  }

  notePosted(campaign: number, { channel, command }: Panel, message: string | undefined): void {
    if (message) this.#notePosted.run(campaign, channel, command, message);
    else this.#forgetPosted.run(campaign, channel, command);
  }
}
