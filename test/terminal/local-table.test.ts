import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { localTable } from './fixture.ts';

describe('piped lines', () => {
  test('the output is the replies alone, and the missing token is noted apart', async () => {
    const { stdin, stderr, printed, closed } = localTable().open();
    stdin.end('/sample say one\r\n\n# a comment\n/sample say two\nquit\n/sample say three\n');
    await closed;
    expect(printed()).toBe('one\ntwo\n');
    expect(String(stderr.read())).toContain('DISCORD_TOKEN is not set');
  });

  test("a private reply is marked, and the table's half is printed before the next line", async () => {
    expect(await localTable().pipe('/sample say one apart:true', '/sample say two')).toBe(
      '  (only @dm sees this)\none\n  (posted in #table)\none\ntwo\n',
    );
  });

  test.each([
    ['/juggle', 'There is no command'],
    ['as', 'Say who or where'],
    ['as castellan', 'keeps the name'],
    ['@a/b /log', 'no name for a user'],
    ['in #123456', 'no name for a channel'],
    ['in #local', 'The server itself'],
    ['7', 'No button has the number 7'],
    ['press Older', 'No button that dm can see'],
    ['/sample echo file:missing.csv', 'There is no file at missing.csv'],
    ['/sample echo file:.', 'There is no file at .'],
    ['/sample echo file:package.json/x', 'That line failed'],
    ['/sample bug', 'Something went wrong'],
  ])('%s is answered, and the next line runs', async (line, reason) => {
    const printed = await localTable().pipe('/campaign start', line, '/sample say next');
    expect(printed).toContain(reason);
    expect(printed).toMatch(/\nnext\n$/);
  });

  test("users' text shows as typed, without escape codes", async () => {
    expect(await localTable().pipe('/sample say **a** `b` <@c> \x1b[2Jd')).toBe('**a** `b` <@c> [2Jd\n');
  });
});

describe('users and channels', () => {
  test('only dm has Manage Server, and @ana lasts for one line', async () => {
    const printed = await localTable().pipe(
      '@ana /campaign start',
      '/campaign start',
      'as Ana',
      '/campaign rename Mine',
    );
    expect(printed).toMatch(/Manage Server.*with @dm as DM.*only @ana sees this\)\nOnly the DM/s);
  });

  test('a user option takes @ana', async () => {
    const printed = await localTable().pipe(
      '/campaign start',
      '/campaign dm user:@Ana',
      '@ana /campaign rename Mine',
    );
    expect(printed).toContain('now called Mine');
  });

  test("a thread finds its category's campaign, after a restart too", async () => {
    const { pipe } = localTable();
    await pipe('in crypt/#crypt', '/campaign start name:Below scope:category', 'in crypt/#well');
    expect(await pipe('#well/bottom /campaign show')).toContain('in #well/bottom)\nBelow');
    expect(await pipe('/campaign show')).toContain('no campaign here');
  });

  test("a screen must be private, and then gets the DM's half", async () => {
    const { pipe } = localTable();
    expect(await pipe('/campaign start', '/campaign screen channel:#screen')).toContain('Everyone can read');
    await pipe('private #screen', '/campaign screen channel:#screen');
    expect(await pipe('@ana /sample secret')).toBe(
      'A door opens.\n  (posted in #screen)\nA door opens.\n🔒 It is trapped.\n  in #table\n',
    );
  });
});

describe('controls', () => {
  const SHOWN = 'What do you say?\n[1] Cheer  [2] Speak…\nGreet: [3] Politely\n';

  test.each([
    ['a button by number', ['1'], 'Huzzah'],
    ['a button by label, as another user', ['@ana press cheer'], 'Huzzah'],
    ['a menu', ['3'], 'Well met'],
    ['a form on one line', ['2 words:Good day'], 'Good day'],
    ['a form a field at a time', ['2', 'Good day'], 'Good day'],
  ])('%s', async (_, lines, said) => {
    expect(await localTable().pipe('/sample controls', ...lines)).toBe(`${SHOWN}${said}\n`);
  });

  test('controls that are shown again keep their numbers', async () => {
    expect(await localTable().pipe('/sample controls', '/sample controls')).toBe(SHOWN + SHOWN);
  });

  test("a button acts in its message's channel", async () => {
    expect(await localTable().pipe('/sample controls', 'in #crypt', '1')).toBe(
      `${SHOWN}  (in #table)\nHuzzah\n`,
    );
  });

  test('only the reader of a private message can press its buttons', async () => {
    expect(await localTable().pipe('/help undo', '@ana 1')).toContain('Only @dm sees that button');
  });

  test('a panel is posted, redrawn when pressed, and updated after a restart', async () => {
    const { pipe } = localTable();
    expect(await pipe('/campaign start name:I', '/sample next', '1', '1')).toMatch(
      /posted in #table\)\nPanel of II\n\[1\] Next\nPanel of III\n\[1\] Next\nPanel of IIII\n\[1\] Next\n$/,
    );
    expect(await pipe('/sample next')).toContain('(updated in #table)\nPanel of IIIII');
  });
});

test('a file is read from its path, and saved beside the database without overwriting', async () => {
  const { folder, pipe } = localTable();
  writeFileSync(join(folder, 'echo.txt'), 'first');
  writeFileSync(join(folder, 'my notes.txt'), 'second');
  writeFileSync(join(folder, 'big.txt'), Buffer.alloc(2 ** 20 + 1));
  expect(await pipe(`/sample echo file:${join(folder, 'my notes.txt')}`)).toContain(
    join(folder, 'echo-2.txt'),
  );
  expect(['echo.txt', 'echo-2.txt'].map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([
    'first',
    'second',
  ]);
  expect(await pipe(`/sample echo file:${join(folder, 'big.txt')}`)).toContain('over the limit of 1 MB');
});

test('an alarm that fell due while the table was closed rings before the first line', async () => {
  const { pipe } = localTable();
  await pipe('/campaign start', '/sample alarm');
  expect(await pipe('/sample say next')).toBe('  (posted in #table)\nTime is up\nnext\n');
});

describe('on a terminal', () => {
  test('the three commands of the greeting work as typed', async () => {
    const { open, dispatcher, pipe } = localTable();
    const { stdin, printed, closed } = open({ isTTY: true });
    stdin.end();
    await closed;
    const offered = printed().match(/(?<=^ {2})\/.*/gm);
    const run = vi.spyOn(dispatcher, 'run');
    await pipe(...offered);
    expect(printed()).toMatch(/DISCORD_TOKEN is not set.*dm in #table> /s);
    expect(run.mock.results.map(({ value }) => Boolean(value.refused))).toEqual([false, false, false]);
  });

  test('bold and small print are styled', async () => {
    const { stdin, printed, closed } = localTable().open({ isTTY: true, hasColors: () => true });
    stdin.end('/campaign start name:*Keep*\r');
    await closed;
    expect(printed()).toContain('\x1b[0;1m*Keep*\x1b[0m begins');
    expect(printed()).toContain('\x1b[0;2mDice fingerprint');
  });
});
