import type { Database, Statement } from 'better-sqlite3';
import type { DiceSource } from '../campaign/secrets.ts';
import { newSecret } from '../dice/stream.ts';
import { refusal } from '../text/refusal.ts';

/** Where a command was given. */
export interface Place {
  readonly server: string;
  readonly category?: string;
  /** The channel or forum that a thread is in. */
  readonly parent?: string;
  /** The channel, thread or forum post itself. */
  readonly channel: string;
  /** Discord would not say what the channel is in. */
  readonly isPartial?: boolean;
}

export interface Campaign {
  readonly id: number;
  readonly server: string;
  readonly scope: string;
  openSecret: string;
  hiddenSecret: string;
}

const SELECT = `SELECT campaigns.id, server, scope, open_secret AS openSecret, hidden_secret AS hiddenSecret
  FROM campaigns`;
const LIVE = `${SELECT} WHERE discard_at IS NULL`;

export class CampaignStore {
  readonly #byId: Statement<[number], Campaign>;
  readonly #twoIn: Statement<[string], Campaign>;
  readonly #byScope: Statement<[string, string], Campaign>;
  readonly #byScreen: Statement<[string, string], Campaign>;
  readonly #insert: Statement<[string, string, string, string]>;

  constructor(private readonly database: Database) {
    this.#byId = database.prepare(`${LIVE} AND id = ?`);
    this.#twoIn = database.prepare(`${LIVE} AND server = ? LIMIT 2`);
    this.#byScope = database.prepare(`${LIVE} AND server = ? AND scope = ?`);
    this.#byScreen = database.prepare(`${LIVE} AND server = ? AND id IN
      (SELECT campaign FROM records INDEXED BY screens WHERE kind = 'charter' AND card ->> 'screen' = ?)`);
    this.#insert = database.prepare(
      'INSERT INTO campaigns (server, scope, open_secret, hidden_secret) VALUES (?, ?, ?, ?)',
    );
  }

  withId(id: number): Campaign | undefined {
    return this.#byId.get(id);
  }

  withScope(server: string, scope: string): Campaign | undefined {
    return this.#byScope.get(server, scope);
  }

  /** An inactive campaign, which nothing else here finds. */
  staged(id: number): Campaign | undefined {
    return this.database
      .prepare<[number], Campaign>(`${SELECT} WHERE discard_at IS NOT NULL AND id = ?`)
      .get(id);
  }

  /** Gives one kind of dice a new secret, and returns the old. */
  renewSecret(campaign: Campaign, source: DiceSource): string {
    const field = `${source}Secret` as const;
    const old = campaign[field];
    campaign[field] = newSecret();
    this.database
      .prepare(`UPDATE campaigns SET ${source}_secret = ? WHERE id = ?`)
      .run(campaign[field], campaign.id);
    return old;
  }

  /** The campaign whose screen this is, or else the nearest: thread, channel, category, server. */
  at({ server, category, parent, channel, isPartial }: Place): Campaign | undefined {
    // Most servers have one campaign, which covers all of it.
    const [first, another] = this.#twoIn.all(server);
    if (!another && first?.scope === server) return first;
    let found = this.#byScreen.get(server, channel);
    found ??= this.#byScope.get(server, channel);
    // The server's campaign is a safe guess only where it has no other.
    if (
      !found &&
      isPartial &&
      this.database.prepare(`${LIVE} AND server = ? AND scope != server`).get(server)
    ) {
      throw refusal`Discord did not tell the bot where this channel is. Try again, and check that the bot can view it.`;
    }
    for (const scope of [parent, category, server]) {
      if (scope) found ??= this.#byScope.get(server, scope);
    }
    return found;
  }

  /** The campaign with exactly this scope, made if there is none. */
  covering(server: string, scope: string): Campaign {
    const found = this.#byScope.get(server, scope);
    if (found) return found;
    const [openSecret, hiddenSecret] = [newSecret(), newSecret()];
    const id = Number(this.#insert.run(server, scope, openSecret, hiddenSecret).lastInsertRowid);
    return { id, server, scope, openSecret, hiddenSecret };
  }
}
