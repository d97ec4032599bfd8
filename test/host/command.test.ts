import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { lineOf } from '../../src/host/failure.ts';
import { newLog } from '../../src/host/log.ts';
import { readSettings } from '../../src/host/settings.ts';
import { complaint, host } from './fixture.ts';

test('--version gives the version, and --help every verb', () => {
  const { run } = host();
  expect(run(['--version']).stdout).toBe(`${manifest.version}\n`);
  expect(run(['--help']).stdout).toMatch(/start.*backup.*restore.*verify/s);
});

test.each([
  ['begin', 'Usage'],
  ['restore', 'Usage'],
  ['backup a.db b.db', 'Usage'],
  ['--loud', 'Usage'],
  ['verify lost.gz', 'lost.gz cannot be read'],
])('`castellan %s` is refused in one line', (typed, words) => {
  expect(complaint(host().run(typed.split(' ')))).toContain(words);
});

test('verify passes an export, even of rolls from before a restore, and fails one that was edited', () => {
  const { folder, run, play } = host();
  play('/campaign start', '/roll dice expr:3d6 reason:Honest');
  run(['backup', 'saved.db']);
  run(['restore', 'saved.db']);
  const file = join(folder, /Saved as (.+)/.exec(play('/roll dice expr:3d6', '/campaign export'))[1]);
  expect(run(['verify', file])).toMatchObject({ status: 0, stdout: expect.stringContaining('6 open dice') });
  writeFileSync(file, gzipSync(String(gunzipSync(readFileSync(file))).replace('Honest', 'Loaded')));
  expect(run(['verify', file])).toMatchObject({ status: 1, stdout: expect.stringContaining('edited') });
  expect(complaint(run(['verify', 'saved.db']))).toContain('not a campaign export');
});

test('settings are read from .env, and the environment overrules it', () => {
  const { folder, run } = host();
  writeFileSync(join(folder, '.env'), 'BACKUP_DAYS=many\n');
  expect(complaint(run(['start']))).toContain('BACKUP_DAYS');
  expect(run(['start'], { env: { BACKUP_DAYS: '3' } }).status).toBe(0);
});

test('a setting that is empty counts as not set', () => {
  const empty = { DISCORD_TOKEN: '', DATABASE_PATH: '', DISCORD_SHARD_COUNT: '', BACKUP_DAYS: '' };
  expect(readSettings(empty)).toEqual(readSettings({}));
});

test('a shard count alone means every shard', () => {
  expect(readSettings({ DISCORD_SHARD_COUNT: '3' }).shards).toEqual({ ids: [0, 1, 2], count: 3 });
  expect(readSettings({ DISCORD_SHARD_COUNT: '4', DISCORD_SHARD_IDS: '1, 3' }).shards.ids).toEqual([1, 3]);
});

test.each([
  [{ DISCORD_SHARD_IDS: '0' }, 'needs DISCORD_SHARD_COUNT'],
  [{ DISCORD_SHARD_IDS: '2', DISCORD_SHARD_COUNT: '2' }, 'from 0 to 1'],
  [{ DISCORD_SHARD_IDS: '0,', DISCORD_SHARD_COUNT: '2' }, 'DISCORD_SHARD_IDS'],
  [{ DISCORD_REQUEST_RATE: '0' }, 'DISCORD_REQUEST_RATE'],
  [{ DISCORD_SHARD_COUNT: '0' }, 'DISCORD_SHARD_COUNT'],
  [{ BACKUP_DAYS: '1.5' }, 'BACKUP_DAYS'],
  [{ LOG_LEVEL: 'loud' }, 'LOG_LEVEL'],
  [{ DISCORD_API_URL: 'localhost:80' }, 'DISCORD_API_URL'],
])('the setting %o is refused by name', (env, words) => {
  expect(() => readSettings(env)).toThrow(words);
});

test('a failure is one line, with its causes', () => {
  const refused = new AggregateError([new Error('connect\n  ECONNREFUSED')]);
  expect(lineOf(new Error('No login', { cause: refused }))).toBe('No login: connect ECONNREFUSED');
});

test('a log line is JSON, and holds no token and nothing of a failed request', () => {
  const written = [];
  const log = newLog({ token: 'hunter2', logLevel: 'info' }, { write: (line) => written.push(line) });
  const error = new Error('hunter2 failed at /interactions/12/aW50-ZXJh/callback and /webhooks/3/aW50-ZXJh');
  log.error({ err: Object.assign(error, { requestBody: 'It is trapped.' }) }, 'It failed');
  expect(JSON.parse(written[0])).toMatchObject({
    level: 'error',
    msg: 'It failed',
    err: expect.stringContaining('/interactions/12/[token]/callback'),
  });
  expect(written[0]).not.toMatch(/hunter2|aW50|trapped/);
});
