import { median } from '../median.ts';
import { LARGE, type Timed, type Times, type Tour } from './timing.ts';

const WORST = 15;
const NAME_WIDTH = 48;

function printRow(name: string, cells: readonly string[]): void {
  console.log(name.slice(0, NAME_WIDTH).padEnd(NAME_WIDTH) + cells.map((cell) => cell.padStart(11)).join(''));
}

function printTimes(tour: Tour, part: keyof Timed, target: number, showsAll: boolean): void {
  const columns = [tour.discord, tour.discordLarge, tour.local, tour.localLarge]
    .map((timed) => timed[part])
    .filter((times) => times.size > 0);
  const floorMs = median([...tour.floor[part].values()]);
  const row = (name: string, cell: (times: Times) => string): void => printRow(name, columns.map(cell));
  const ms = (time = Number.NaN): string => `${time.toFixed(2)} ms`;
  const { size } = tour.discord[part];
  const headings = ['Discord', `${LARGE}× size`, 'Local', `${LARGE}× size`].slice(0, columns.length);

  console.log();
  printRow(`The tour's ${size} ${part}; the floor takes ${ms(floorMs)}`, headings);
  row('Median', (times) => ms(median([...times.values()])));
  row('Median against the floor', (times) => `${(median([...times.values()]) / floorMs).toFixed(2)}×`);
  row(`Within ${target}×`, (times) =>
    String([...times.values()].filter((time) => time <= target * floorMs).length),
  );
  const slowestFirst = [...tour.discordLarge[part]].sort(([, a], [, b]) => b - a);
  for (const [name] of showsAll ? slowestFirst : slowestFirst.slice(0, WORST))
    row(name, (times) => ms(times.get(name)));
}

export function printTour(tour: Tour, showsAll: boolean): void {
  printTimes(tour, 'stops', 3, showsAll);
  printTimes(tour, 'suggestions', 2, showsAll);
}
