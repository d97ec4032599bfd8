import { type APIMessage, type Client, DiscordAPIError, RequestMethod, Routes, Status } from 'discord.js';
import { type Transport, Undeliverable } from '../dispatch/courier.ts';
import { render } from './render.ts';
import { EVERY_SHARD, holds, type Shards } from './shards.ts';

// discord.js waits out a 429 and raises a 5xx as another class, so what is left is final. A 401 is the
// token's fault and not the message's.
function sortFailure(error: unknown): never {
  if (error instanceof DiscordAPIError && error.status !== 401)
    throw new Undeliverable(`${error.code} ${error.message}`);
  throw error;
}

export function discordTransport(client: Client, shards: Shards = EVERY_SHARD): Transport {
  const { rest } = client;
  return {
    // Processes that run together differ in their first shard, which stays the same as the count grows.
    name: `discord shard ${Math.min(...shards.ids)}`,
    serves: (server) => holds(shards, server),
    // A server stays in the cache through an outage.
    isIn: (server) => client.guilds.cache.has(server),
    isConnected: () => client.isReady() && client.ws.shards.every((shard) => shard.status === Status.Ready),
    async send(channel, message, campaign, nonce) {
      const { body, files } = render(message, campaign);
      const request = { body: { ...body, nonce, enforce_nonce: true }, files };
      const posted = await rest.post(Routes.channelMessages(channel), request).catch(sortFailure);
      return (posted as APIMessage).id;
    },
    async edit(channel, messageId, message, campaign) {
      const fullRoute = Routes.channelMessage(channel, messageId);
      // Unlike `patch`, this does not parse Discord's echo of the message.
      await rest
        .queueRequest({ fullRoute, method: RequestMethod.Patch, ...render(message, campaign) })
        .catch(sortFailure);
    },
    async remove(channel, messageId) {
      await rest.delete(Routes.channelMessage(channel, messageId)).catch(sortFailure);
    },
  };
}
