import { expect, test } from 'vitest';
import { styled } from '../../src/terminal/styles.ts';
import { md, moment } from '../../src/text/markup.ts';

test('a deadline that Discord shows two ways is printed once', () => {
  const at = Date.UTC(2027, 0, 4, 7, 30);
  expect(styled(md`Deadline ${moment(at, 'R')}, ${moment(at, 'f')}`, false)).toBe(
    'Deadline 2027-01-04 07:30 UTC',
  );
});
