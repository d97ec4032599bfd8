import { Events } from 'discord.js';
import { Courier } from '../dispatch/courier.ts';
import type { Dispatcher } from '../dispatch/dispatcher.ts';
import { Watch } from '../dispatch/watch.ts';
import { closureOf, inviteLinkOf, logIn, newClient, onInteraction } from './client.ts';
import { Http } from './http.ts';
import { Inbox } from './inbox.ts';
import { Interactions } from './interactions.ts';
import { register } from './register.ts';
import type { Shards } from './shards.ts';
import { discordTransport } from './transport.ts';

export interface Login {
  readonly token: string;
  /** Another REST base than Discord's own. */
  readonly apiUrl?: string;
  /** Without them, it runs as many as Discord advises. */
  readonly shards?: Shards;
  /** The most requests a second, not counting replies to interactions. */
  readonly requestRate?: number;
}

export interface Bot {
  readonly inviteLink: string;
  /** Resolves with the cause if Discord closes the gateway for good. */
  readonly lost: Promise<string>;
  /** Finishes the answers and letters in hand, and logs out. */
  stop(): Promise<void>;
}

export async function startBot(
  dispatcher: Dispatcher,
  { token, apiUrl, shards, requestRate }: Login,
): Promise<Bot> {
  const { log, services } = dispatcher;
  const http = new Http(apiUrl, requestRate);
  const client = newClient(http, shards);
  const transport = discordTransport(client, shards);
  const courier = new Courier(dispatcher, transport);
  const watch = new Watch(dispatcher, transport, courier);
  const inbox = new Inbox(new Interactions(client, http, dispatcher, courier), log);
  const lost = closureOf(client);
  onInteraction(client, (interaction) => inbox.receive(interaction));
  client.on(Events.Error, (error) => log.error({ reason: String(error) }, 'The Discord client failed'));
  client.on(Events.ShardError, (error, shard) =>
    log.warn({ shard, reason: String(error) }, 'A shard failed'),
  );

  const stop = async (): Promise<void> => {
    watch.stop();
    await inbox.close();
    await courier.stop();
    await client.destroy();
  };

  try {
    const application = await logIn(client, token);
    await register(client.rest, application, services);
    void courier.deliverAll();
    watch.start();
    return { inviteLink: inviteLinkOf(application), lost, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
