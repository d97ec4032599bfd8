import {
  type APIChatInputApplicationCommandGuildInteraction,
  type APIGuildInteraction,
  type APIInteractionResponse,
  ApplicationCommandType,
  type Client,
  ComponentType,
  DiscordAPIError,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  type RawFile,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Courier } from '../dispatch/courier.ts';
import type { Answer, Dispatcher, Request } from '../dispatch/dispatcher.ts';
import { formOf, readCustomId } from './controls.ts';
import { answerDeferred, followUp } from './deferred.ts';
import type { Http } from './http.ts';
import { type Rendered, render } from './render.ts';
import { pressedRequest, typedRequest } from './requests.ts';

const replyWith = (body: Rendered['body'], isPublic?: boolean): APIInteractionResponse => ({
  type: InteractionResponseType.ChannelMessageWithSource,
  data: isPublic ? body : { ...body, flags: MessageFlags.Ephemeral },
});

/** Answers interactions from their gateway payloads, which hold the thread and member that the caches may lack. */
export class Interactions {
  /** By message: the latest interaction whose answer in its place is on the way. */
  readonly #redrawing = new Map<string, string>();

  constructor(
    private readonly client: Client,
    private readonly http: Http,
    private readonly dispatcher: Dispatcher,
    private readonly courier: Courier,
  ) {}

  async handle(interaction: APIGuildInteraction): Promise<void> {
    const { client, dispatcher } = this;
    const { commands } = dispatcher.services;
    switch (interaction.type) {
      case InteractionType.ApplicationCommandAutocomplete: {
        const request = await typedRequest(client, interaction, commands);
        const choices = dispatcher
          .suggest(request, request.focused ?? '')
          .map((name) => ({ name, value: name }));
        return this.#respond(interaction, {
          type: InteractionResponseType.ApplicationCommandAutocompleteResult,
          data: { choices },
        });
      }
      case InteractionType.ApplicationCommand: {
        if (interaction.data.type !== ApplicationCommandType.ChatInput) return;
        const typed = interaction as APIChatInputApplicationCommandGuildInteraction;
        return this.#run(interaction, await typedRequest(client, typed, commands));
      }
      case InteractionType.MessageComponent: {
        const { custom_id: customId, component_type: type } = interaction.data;
        const { command: name, fills } = readCustomId(customId);
        const command = commands.get(name);
        if (command && type === ComponentType.Button && fills.length > 0) {
          return this.#respond(interaction, {
            type: InteractionResponseType.Modal,
            data: formOf(command, customId),
          });
        }
        return this.#run(interaction, await pressedRequest(client, interaction));
      }
      case InteractionType.ModalSubmit:
        return this.#run(interaction, await pressedRequest(client, interaction));
    }
  }

  async #run(interaction: APIGuildInteraction, request: Request): Promise<void> {
    const { reply, aside, inPlace, campaign, mailed, salvage, finish } = this.dispatcher.run(request);
    if (finish) {
      void this.courier.deliver(mailed);
      return this.#runJob(interaction, finish);
    }
    const { body, files } = render(reply, campaign);
    const response: APIInteractionResponse = inPlace
      ? { type: InteractionResponseType.UpdateMessage, data: body }
      : replyWith(body, reply.public);
    const redrawn = inPlace ? request.pressed?.message : undefined;
    if (redrawn) this.#redrawing.set(redrawn, interaction.id);
    const arrived = await this.#respond(interaction, response, files).then(
      () => true,
      (error: unknown) => this.#arrivedDespite(error, request),
    );
    // Discord may have applied a later tap's answer first, and this one over it.
    const isOvertaken = redrawn && this.#redrawing.get(redrawn) !== interaction.id;
    if (redrawn && !isOvertaken) this.#redrawing.delete(redrawn);
    if (!arrived || isOvertaken) {
      salvage?.();
      void this.courier.deliver([request.place.channel]);
    }
    void this.courier.deliver(mailed);
    if (aside && arrived) await followUp(this.client.rest, interaction, aside, campaign);
  }

  #arrivedDespite(error: unknown, { command }: Request): boolean {
    // That code means that an earlier try got through.
    if (
      error instanceof DiscordAPIError &&
      error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged
    )
      return true;
    // Not the error itself, which holds the interaction's token and the reply.
    this.dispatcher.log.warn({ command, reason: String(error) }, 'A reply was not delivered');
    return false;
  }

  async #runJob(interaction: APIGuildInteraction, finish: () => Promise<Answer>): Promise<void> {
    await this.#respond(interaction, {
      type: InteractionResponseType.DeferredChannelMessageWithSource,
      data: { flags: MessageFlags.Ephemeral },
    });
    const answer = await finish();
    void this.courier.deliver(answer.mailed);
    await answerDeferred(this.client.rest, interaction, answer);
  }

  async #respond(
    { id, token }: APIGuildInteraction,
    body: APIInteractionResponse,
    files?: RawFile[],
  ): Promise<void> {
    const { rest } = this.client;
    const route = Routes.interactionCallback(id, token);
    if (files?.length) await rest.post(route, { body, files, auth: false });
    else await this.http.postUnqueued(rest, route, body);
  }
}
