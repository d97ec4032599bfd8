import { once } from 'node:events';
import {
  type APIGuildInteraction,
  Client,
  DiscordjsError,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  PermissionsBitField,
} from 'discord.js';
import type { Http } from './http.ts';
import type { Shards } from './shards.ts';

const PERMISSIONS = PermissionsBitField.resolve([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
]);

const TOKEN_REJECTED =
  'Discord rejected DISCORD_TOKEN. Copy a new token from the Bot page of the Developer Portal.';

export const inviteLinkOf = (application: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;

/** It caches only what places and the screen channel need: servers, channels and roles. */
export const newClient = (http: Http, shards: Shards | undefined): Client =>
  new Client({
    intents: [GatewayIntentBits.Guilds],
    ...(shards ? { shards: [...shards.ids], shardCount: shards.count } : { shards: 'auto' }),
    rest: http.options,
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildMemberManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
    }),
  });

/** Interactions are answered from their payloads, so discord.js need not build objects that nothing reads. */
export function onInteraction(client: Client, receive: (interaction: APIGuildInteraction) => void): void {
  const { actions } = client as unknown as { actions: { InteractionCreate: { handle(): void } } };
  actions.InteractionCreate.handle = () => {};
  client.ws.on(GatewayDispatchEvents.InteractionCreate, receive);
}

/** Resolves, with a line for whoever hosts the bot, if Discord closes the gateway for good. */
export const closureOf = (client: Client): Promise<string> =>
  new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => {
      if (code === GatewayCloseCodes.AuthenticationFailed) resolve(TOKEN_REJECTED);
      else resolve(`Discord closed the connection for good: ${GatewayCloseCodes[code]} (${code})`);
    });
  });

/** Resolves to the application's id once every shard is ready. */
export async function logIn(client: Client, token: string): Promise<string> {
  const closed = closureOf(client).then((reason) => Promise.reject(new Error(reason)));
  const login = client.login(token).catch((error: unknown) => {
    const isRejected = error instanceof DiscordjsError && error.code === DiscordjsErrorCodes.TokenInvalid;
    throw isRejected ? new Error(TOKEN_REJECTED) : error;
  });
  const [[ready]] = await Promise.race([closed, Promise.all([once(client, Events.ClientReady), login])]);
  return (ready as Client<true>).application.id;
}
