import {
  type APIApplicationCommandAutocompleteGuildInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIAttachment,
  type APIChatInputApplicationCommandGuildInteraction,
  type APIGuildChannel,
  type APIGuildInteraction,
  type APIMessageComponentGuildInteraction,
  type APIModalSubmitGuildInteraction,
  ApplicationCommandOptionType,
  ChannelType,
  type Client,
  ComponentType,
  Constants,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
  Routes,
} from 'discord.js';
import type { Commands } from '../dispatch/command.ts';
import type { Request } from '../dispatch/dispatcher.ts';
import type { ChosenChannel, Option, Raw, Upload } from '../dispatch/options.ts';
import type { Place } from '../store/campaigns.ts';
import { readCustomId } from './controls.ts';

const MANAGER =
  PermissionFlagsBits.ManageGuild | PermissionFlagsBits.ManageChannels | PermissionFlagsBits.Administrator;

// Discord's three seconds are running while a file is fetched.
const FETCH_LIMIT_MS = 2000;
const LATER_FETCH_LIMIT_MS = 60_000;

type Typed =
  APIChatInputApplicationCommandGuildInteraction | APIApplicationCommandAutocompleteGuildInteraction;
type Pressing = APIMessageComponentGuildInteraction | APIModalSubmitGuildInteraction;

async function parentOf(client: Client, id: string): Promise<string | undefined> {
  const cached = client.channels.cache.get(id);
  if (cached && !cached.isDMBased()) return cached.parentId ?? undefined;
  return ((await client.rest.get(Routes.channel(id))) as APIGuildChannel).parent_id ?? undefined;
}

async function placeOf(
  client: Client,
  { guild_id: server, channel: given }: APIGuildInteraction,
): Promise<Place> {
  const channel = given?.id ?? server;
  try {
    const above =
      given && 'parent_id' in given ? (given.parent_id ?? undefined) : await parentOf(client, channel);
    if (!above || !Constants.ThreadChannelTypes.some((type) => type === given?.type))
      return { server, channel, category: above };
    return { server, channel, parent: above, category: await parentOf(client, above) };
  } catch {
    return { server, channel, isPartial: true };
  }
}

async function baseOf(
  client: Client,
  interaction: APIGuildInteraction,
): Promise<Pick<Request, 'id' | 'place' | 'caller' | 'uploadBytes'>> {
  const { user, permissions } = interaction.member;
  const caller = { id: user.id, isManager: (BigInt(permissions) & MANAGER) !== 0n };
  return {
    id: interaction.id,
    place: await placeOf(client, interaction),
    caller,
    uploadBytes: interaction.attachment_size_limit,
  };
}

function isReadByEveryone(client: Client, id: string): boolean {
  const channel = client.channels.cache.get(id);
  // A channel that cannot be checked counts as open.
  if (!channel || channel.isDMBased()) return true;
  return channel.permissionsFor(channel.guild.roles.everyone)?.has(PermissionFlagsBits.ViewChannel) ?? true;
}

function chosenChannel(
  client: Client,
  id: string,
  given: { type?: ChannelType; app_permissions?: string } = {},
): ChosenChannel {
  const isThread = given.type === ChannelType.PrivateThread;
  const needed =
    PermissionFlagsBits.ViewChannel |
    PermissionFlagsBits[isThread ? 'SendMessagesInThreads' : 'SendMessages'];
  const barred = (BigInt(given.app_permissions ?? needed) & needed) !== needed;
  return { id, readByEveryone: !isThread && isReadByEveryone(client, id), barred };
}

async function download(url: string, limitMs: number): Promise<Uint8Array | undefined> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(limitMs) });
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}

async function uploadOf({ filename: name, size, url }: APIAttachment, option?: Option): Promise<Upload> {
  if (size > (option?.max ?? 0)) return { name, size };
  if (option?.fetchedLater) return { name, size, fetch: () => download(url, LATER_FETCH_LIMIT_MS) };
  return { name, size, bytes: await download(url, FETCH_LIMIT_MS) };
}

/** A slash command, or one being typed, with the option that the cursor is in. */
export async function typedRequest(
  client: Client,
  interaction: Typed,
  commands: Commands,
): Promise<Request & { focused?: string }> {
  const { resolved } = interaction.data;
  let command = interaction.data.name;
  let given: APIApplicationCommandInteractionDataOption[] = interaction.data.options ?? [];
  if (given[0]?.type === ApplicationCommandOptionType.Subcommand) {
    command += ` ${given[0].name}`;
    given = given[0].options ?? [];
  }
  const options: Record<string, Raw> = {};
  let focused: string | undefined;
  for (const option of given) {
    if (!('value' in option)) continue;
    const { name, type, value } = option;
    const attachment = type === ApplicationCommandOptionType.Attachment && resolved?.attachments?.[value];
    if (attachment) options[name] = await uploadOf(attachment, commands.get(command)?.options[name]);
    else if (type === ApplicationCommandOptionType.Channel) {
      options[name] = chosenChannel(client, value, resolved?.channels?.[value]);
    } else options[name] = value;
    if ('focused' in option && option.focused) focused = name;
  }
  return { ...(await baseOf(client, interaction)), command, options, focused };
}

/** A button, a choice from a menu or a filled-in form. */
export async function pressedRequest(client: Client, interaction: Pressing): Promise<Request> {
  const { campaign, command, options: fixed, fills } = readCustomId(interaction.data.custom_id);
  const options: Record<string, Raw | undefined> = { ...fixed };
  if (interaction.type === InteractionType.ModalSubmit) {
    for (const field of interaction.data.components) {
      if (field.type !== ComponentType.Label) continue;
      const { component } = field;
      if (component.type === ComponentType.TextInput) options[component.custom_id] = component.value;
      if (component.type === ComponentType.UserSelect) options[component.custom_id] = component.values[0];
    }
  } else if ('values' in interaction.data && fills[0]) options[fills[0]] = interaction.data.values[0];
  const { id: message = '', flags = 0 } = interaction.message ?? {};
  const pressed = { campaign, message, isPrivate: (flags & MessageFlags.Ephemeral) !== 0 };
  return { ...(await baseOf(client, interaction)), command, options, pressed };
}
