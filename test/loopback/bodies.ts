import { ButtonStyle, ComponentType } from 'discord.js';
import { z } from 'zod';
import { distinct, totalLength } from './errors.ts';

const text = (max: number) => z.string().min(1).max(max);
const customId = text(100);

const embedSchema = z.looseObject({
  title: text(256).optional(),
  description: text(4096).optional(),
  fields: z
    .array(z.looseObject({ name: text(256), value: text(1024) }))
    .max(25)
    .optional(),
  footer: z.looseObject({ text: text(2048) }).optional(),
  author: z.looseObject({ name: text(256) }).optional(),
});

export type Embed = z.infer<typeof embedSchema>;

export const embedTexts = (embed: Embed): string[] =>
  [
    embed.author?.name,
    embed.title,
    embed.description,
    ...(embed.fields ?? []).flatMap((field) => [field.name, field.value]),
    embed.footer?.text,
  ].filter((each) => each !== undefined);

const buttonSchema = z
  .looseObject({
    type: z.literal(ComponentType.Button),
    style: z.enum(ButtonStyle),
    label: text(80).optional(),
    custom_id: customId.optional(),
    url: text(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((button) => button.label || button.emoji, 'needs a label')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'needs a custom id, or a URL if it is a link',
  );

const menuSchema = z
  .looseObject({
    type: z.literal(ComponentType.StringSelect),
    custom_id: customId,
    placeholder: z.string().max(150).optional(),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    disabled: z.boolean().optional(),
    options: z
      .array(z.looseObject({ label: text(100), value: text(100), description: text(100).optional() }))
      .min(1)
      .max(25)
      .refine((options) => distinct(options.map((option) => option.value)), 'repeat a value'),
  })
  .refine((menu) => menu.max_values <= menu.options.length, 'allows more picks than it has options');

export type Button = z.infer<typeof buttonSchema>;
export type Menu = z.infer<typeof menuSchema>;

const rowSchema = z.object({
  type: z.literal(ComponentType.ActionRow),
  components: z
    .array(z.discriminatedUnion('type', [buttonSchema, menuSchema]))
    .min(1)
    .max(5)
    .refine(
      (row) => row.length === 1 || row.every((each) => each.type === ComponentType.Button),
      'must give a menu a row to itself',
    ),
});

export type Row = z.infer<typeof rowSchema>;

const allowedMentionsSchema = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).default([]),
    users: z.array(z.string().regex(/^\d+$/)).max(100).default([]),
    roles: z.array(z.string().regex(/^\d+$/)).max(100).default([]),
  })
  .refine(
    (allowed) =>
      !(['users', 'roles'] as const).some((kind) => allowed.parse.includes(kind) && allowed[kind][0]),
    'cannot both parse and list a kind of mention',
  );

export type AllowedMentions = z.infer<typeof allowedMentionsSchema>;

/** A message with classic components. Components V2 is not modelled. */
export const messageSchema = z.object({
  content: z.string().max(2000).nullish(),
  embeds: z
    .array(embedSchema)
    .max(10)
    .refine((embeds) => totalLength(embeds.flatMap(embedTexts)) <= 6000, 'are over 6000 characters in all')
    .nullish(),
  components: z
    .array(rowSchema)
    .max(5)
    .refine(
      (rows) => distinct(rows.flatMap((row) => row.components.flatMap((each) => each.custom_id ?? []))),
      'repeat a custom id',
    )
    .nullish(),
  attachments: z.array(z.object({ id: z.coerce.string(), description: text(1024).optional() })).nullish(),
  allowed_mentions: allowedMentionsSchema.nullish(),
  flags: z.int().nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

export type MessageBody = z.infer<typeof messageSchema>;

const inputSchema = z.looseObject({
  type: z.literal(ComponentType.TextInput),
  custom_id: customId,
  style: z.literal([1, 2]),
  required: z.boolean().default(true),
  value: z.string().max(4000).optional(),
  placeholder: z.string().max(100).optional(),
  min_length: z.int().min(0).max(4000).default(0),
  max_length: z.int().min(1).max(4000).default(4000),
});

const userPickerSchema = z
  .looseObject({
    type: z.literal(ComponentType.UserSelect),
    custom_id: customId,
    required: z.boolean().default(true),
    min_values: z.int().min(0).max(25).default(1),
  })
  .refine((picker) => !picker.required || picker.min_values > 0, 'is required, but takes no values');

const labelSchema = z.object({
  type: z.literal(ComponentType.Label),
  label: text(45),
  description: text(100).optional(),
  component: z.union([inputSchema, userPickerSchema]),
});

/** A form of labelled text inputs and user pickers. */
export const formSchema = z.object({
  custom_id: customId,
  title: text(45),
  components: z
    .array(labelSchema)
    .min(1)
    .max(5)
    .refine((labels) => distinct(labels.map((label) => label.component.custom_id)), 'repeat a custom id'),
});

export type Form = z.infer<typeof formSchema>;
