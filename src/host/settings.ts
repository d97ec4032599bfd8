import { dirname, join } from 'node:path';
import type { Shards } from '../discord/shards.ts';

const LOG_LEVELS = ['info', 'warn', 'error', 'silent'];
const MAX_BACKUP_DAYS = 3650;
const MAX_SHARDS = 4096;
const MAX_REQUEST_RATE = 100_000;

/** What whoever hosts the bot has set. `.env.example` describes each. */
export interface Settings {
  readonly token?: string;
  readonly apiUrl?: string;
  readonly shards?: Shards;
  readonly requestRate: number;
  readonly databasePath: string;
  readonly backupFolder: string;
  readonly backupDays: number;
  readonly logLevel: string;
}

/** A setting that is empty counts as not set. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const databasePath = env.DATABASE_PATH || 'data/castellan.db';
  const apiUrl = env.DISCORD_API_URL || undefined;
  if (apiUrl && !/^https?:\/\/./.test(apiUrl))
    throw new Error('DISCORD_API_URL must start with http:// or https://');
  const logLevel = env.LOG_LEVEL || 'info';
  if (!LOG_LEVELS.includes(logLevel)) throw new Error(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}`);
  return {
    token: env.DISCORD_TOKEN?.trim() || undefined,
    apiUrl,
    shards: shardsOf(env.DISCORD_SHARD_IDS, env.DISCORD_SHARD_COUNT),
    requestRate: wholeNumber('DISCORD_REQUEST_RATE', env.DISCORD_REQUEST_RATE || '50', 1, MAX_REQUEST_RATE),
    databasePath,
    backupFolder: env.BACKUP_FOLDER || join(dirname(databasePath), 'backups'),
    backupDays: wholeNumber('BACKUP_DAYS', env.BACKUP_DAYS || '14', 0, MAX_BACKUP_DAYS),
    logLevel,
  };
}

function shardsOf(typedIds: string | undefined, typedCount: string | undefined): Shards | undefined {
  if (!typedCount) {
    if (typedIds) throw new Error('DISCORD_SHARD_IDS needs DISCORD_SHARD_COUNT, the shards on all machines');
    return undefined;
  }
  const count = wholeNumber('DISCORD_SHARD_COUNT', typedCount, 1, MAX_SHARDS);
  if (!typedIds) return { ids: Array.from({ length: count }, (_, id) => id), count };
  const ids = typedIds.split(',').map((id) => wholeNumber('Each of DISCORD_SHARD_IDS', id, 0, count - 1));
  return { ids, count };
}

function wholeNumber(name: string, typed: string, least: number, most: number): number {
  const value = Number(typed);
  if (/^\s*\d+\s*$/.test(typed) && value >= least && value <= most) return value;
  throw new Error(`${name} must be a whole number from ${least} to ${most}, not "${typed}"`);
}
