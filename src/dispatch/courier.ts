import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from '../campaign/messages.ts';
import type { Letter } from '../store/outbox.ts';
import type { Dispatcher } from './dispatcher.ts';

/** Sending again would not help: the channel or message is gone, or the bot may not write there. */
export class Undeliverable extends Error {}

/** How messages reach people. Each method throws `Undeliverable`, or any other error if it is worth retrying. */
export interface Transport {
  /** Tells this transport's notes in the store from another's. */
  readonly name: string;
  /** Whether this process answers for a server. It leaves the others' letters and alarms alone. */
  serves(server: string): boolean;
  /** Whether the bot is a member of a server that it serves. An outage is no absence. */
  isIn(server: string): boolean;
  isConnected(): boolean;
  /** Returns the message's id. Sending again with the same nonce posts nothing more. */
  send(channel: string, message: Message, campaign: number, nonce: string): Promise<string>;
  edit(channel: string, messageId: string, message: Message, campaign: number): Promise<void>;
  remove(channel: string, messageId: string): Promise<void>;
}

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 300_000;
/** Letters sent within this time share a commit. One sent again after a crash has the same nonce. */
const STRIKE_OFF_MS = 50;

/** Empties the outbox: in order within a channel, and each channel at its own pace. */
export class Courier {
  readonly #rounds = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();
  /** The nonces of letters that are sent, but still in the outbox. */
  readonly #sent = new Set<string>();
  #strikingOff: NodeJS.Timeout | undefined;

  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly transport: Transport,
  ) {}

  /** Resolves when the channels have nothing left to send. It never rejects. */
  async deliver(channels: Iterable<string>): Promise<void> {
    for (const channel of channels) {
      // Started a tick later, so that the round is on the map before it can take itself off.
      if (!this.#rounds.has(channel)) this.#rounds.set(channel, Promise.resolve(channel).then(this.#drain));
    }
    await Promise.all([...channels].map((channel) => this.#rounds.get(channel)));
  }

  /** Sends what an earlier run of the bot left unsent. */
  deliverAll(): Promise<void> {
    const waiting = this.dispatcher.services.store.outbox.waiting();
    return this.deliver(waiting.filter((row) => this.transport.serves(row.server)).map((row) => row.channel));
  }

  /** Finishes the letters in hand. The rest wait in the outbox for the next start. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#rounds.values());
    this.#tidy();
  }

  readonly #drain = async (channel: string): Promise<void> => {
    const { signal } = this.#stopping;
    let wait = FIRST_RETRY_MS;
    while (!signal.aborted) {
      try {
        const letter = this.dispatcher.services.store.outbox.first(channel, this.#sent);
        if (!letter) break;
        await this.#send(channel, letter);
        wait = FIRST_RETRY_MS;
      } catch (error) {
        this.dispatcher.log.warn({ channel, reason: String(error) }, 'A message will be sent again');
        await sleep(wait, undefined, { signal }).catch(() => {});
        wait = Math.min(wait * 2, LONGEST_RETRY_MS);
      }
    }
    this.#rounds.delete(channel);
  };

  async #send(channel: string, letter: Letter): Promise<void> {
    try {
      if ('panel' in letter) await this.#showPanel(letter);
      else await this.transport.send(channel, letter.message, letter.campaign, letter.nonce);
    } catch (error) {
      if (!(error instanceof Undeliverable)) throw error;
      this.dispatcher.log.warn({ channel, reason: error.message }, 'A message was refused for good');
    }
    this.#sent.add(letter.nonce);
    this.#strikingOff ??= setTimeout(() => this.#tidy(), STRIKE_OFF_MS);
  }

  async #showPanel(letter: Extract<Letter, { panel: unknown }>): Promise<void> {
    const { transport, dispatcher } = this;
    const { store } = dispatcher.services;
    const { campaign, panel, nonce } = letter;
    const message = letter.message ?? dispatcher.draw(campaign, panel);
    const old = store.outbox.postedAs(campaign, panel);
    if (message && old && !panel.fresh) {
      try {
        return await transport.edit(panel.channel, old, message, campaign);
      } catch (error) {
        // Deleted, or in an archived thread, which a new message reopens.
        if (!(error instanceof Undeliverable)) throw error;
      }
    }
    const posted = message && (await transport.send(panel.channel, message, campaign, nonce));
    this.#strikeOff(() => {
      store.outbox.notePosted(campaign, panel, posted);
      store.outbox.remove([nonce]);
    });
    // Only tidying: an old panel that stays behind does no harm.
    if (old && old !== posted) await transport.remove(panel.channel, old).catch(() => {});
  }

  /** Removes the sent letters from the outbox, in one commit with `also`. */
  #strikeOff(also?: () => void): void {
    const { store } = this.dispatcher.services;
    store.transaction(() => {
      store.outbox.remove(this.#sent);
      also?.();
    });
    this.#sent.clear();
  }

  #tidy(): void {
    clearTimeout(this.#strikingOff);
    this.#strikingOff = undefined;
    try {
      if (this.#sent.size > 0) this.#strikeOff();
    } catch (error) {
      this.dispatcher.log.warn({ reason: String(error) }, 'Sent messages are still in the outbox');
    }
  }
}
