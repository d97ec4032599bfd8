import type { Band } from '../bands.ts';
import type { TreasureType } from './types.ts';

/** 2nd edition DMG, Table 84. Each entry is its chance in percent, and dice for how many. One chance covers all of a type's magic. */
export const TREASURE_TYPES: Readonly<Record<string, TreasureType>> = {
  A: { cp: [25, '1d3x1000'], sp: [30, '2d10x100'], gp: [40, '1d6x1000'], ppOrEp: [35, '3d6x100'], gems: [60, '1d4x10'], art: [50, '2d6'], magic: [30, [['3', '88']]] },
  B: { cp: [50, '1d6x1000'], sp: [25, '1d3x1000'], gp: [25, '2d10x100'], ppOrEp: [25, '1d10x100'], gems: [30, '1d8'], art: [20, '1d4'], magic: [10, [['1', 'arms']]] },
  C: { cp: [20, '1d10x1000'], sp: [30, '1d6x1000'], ppOrEp: [10, '1d6x100'], gems: [25, '1d6'], art: [20, '1d3'], magic: [10, [['2', '88']]] },
  D: {
    cp: [10, '1d6x1000'],
    sp: [15, '1d10x1000'],
    gp: [50, '1d3x1000'],
    ppOrEp: [15, '1d6x100'],
    gems: [30, '1d10'],
    art: [25, '1d6'],
    magic: [
      15,
      [
        ['2', '88'],
        ['1', '89'],
      ],
    ],
  },
  E: {
    cp: [5, '1d6x1000'],
    sp: [25, '1d10x1000'],
    gp: [25, '1d4x1000'],
    ppOrEp: [25, '3d6x100'],
    gems: [15, '1d12'],
    art: [10, '1d6'],
    magic: [
      25,
      [
        ['3', '88'],
        ['1', '90'],
      ],
    ],
  },
  F: { sp: [10, '3d6x1000'], gp: [40, '1d6x1000'], ppOrEp: [15, '1d4x1000'], gems: [20, '2d10'], art: [10, '1d8'], magic: [30, [['5', 'no weapon']]] },
  G: { gp: [50, '2d10x1000'], ppOrEp: [50, '1d10x1000'], gems: [30, '3d6'], art: [25, '1d6'], magic: [35, [['5', '88']]] },
  H: { cp: [25, '3d6x1000'], sp: [40, '2d10x1000'], gp: [55, '2d10x1000'], ppOrEp: [40, '1d8x1000'], gems: [50, '3d10'], art: [50, '2d10'], magic: [15, [['6', '88']]] },
  I: { ppOrEp: [30, '1d6x100'], gems: [55, '2d6'], art: [50, '2d4'], magic: [15, [['1', '88']]] },
  J: { cp: [100, '3d8'] },
  K: { sp: [100, '3d6'] },
  L: { ppOrEp: [100, '2d6'] },
  M: { gp: [100, '2d4'] },
  N: { ppOrEp: [100, '1d6'] },
  O: { cp: [100, '1d4x10'], sp: [100, '1d3x10'] },
  P: { sp: [100, '1d6x10'], ppOrEp: [100, '1d20'] },
  Q: { gems: [100, '1d4'] },
  R: { gp: [100, '2d10'], ppOrEp: [100, '1d6x10'], gems: [100, '2d4'], art: [100, '1d3'] },
  S: { magic: [100, [['1d8', '89']]] },
  T: { magic: [100, [['1d4', '90']]] },
  U: { gems: [90, '2d8'], art: [80, '1d6'], magic: [70, [['1', '88']]] },
  V: { magic: [100, [['2', '88']]] },
  W: { gp: [100, '5d6'], ppOrEp: [100, '1d8'], gems: [60, '2d8'], art: [50, '1d8'], magic: [60, [['2', '88']]] },
  X: { magic: [100, [['2', '89']]] },
  Y: { gp: [100, '2d6x100'] },
  Z: { cp: [100, '1d3x100'], sp: [100, '1d4x100'], gp: [100, '1d6x100'], ppOrEp: [100, '1d4x100'], gems: [55, '1d6'], art: [50, '2d6'], magic: [50, [['3', '88']]] },
};

/** Table 85, on a d100, with the stones that can be worth as much. */
export const GEMS: readonly (Band & { readonly gp: number; readonly stones: readonly string[] })[] = [
  { from: 1, to: 25, gp: 10, stones: ['azurite', 'banded agate', 'blue quartz', 'eye agate', 'hematite', 'lapis lazuli', 'malachite', 'moss agate', 'obsidian', 'rhodochrosite', 'tiger eye agate', 'turquoise'] },
  { from: 26, to: 50, gp: 50, stones: ['bloodstone', 'carnelian', 'chalcedony', 'chrysoprase', 'citrine', 'jasper', 'moonstone', 'onyx', 'rock crystal', 'sardonyx', 'smoky quartz', 'star rose quartz', 'zircon'] },
  { from: 51, to: 70, gp: 100, stones: ['amber', 'alexandrite', 'amethyst', 'chrysoberyl', 'coral', 'garnet', 'jade', 'jet', 'pearl', 'spinel', 'tourmaline'] },
  { from: 71, to: 90, gp: 500, stones: ['aquamarine', 'garnet', 'pearl', 'peridot', 'spinel', 'topaz'] },
  { from: 91, to: 99, gp: 1000, stones: ['black opal', 'fire opal', 'opal', 'oriental amethyst', 'oriental topaz', 'sapphire'] },
  { from: 100, to: 100, gp: 5000, stones: ['black sapphire', 'diamond', 'emerald', 'jacinth', 'oriental emerald', 'ruby', 'star ruby', 'star sapphire'] },
];

/** Table 86: the values that a gem steps through. */
export const GEM_LADDER_GP: readonly number[] = [0.1, 0.5, 1, 5, 10, 50, 100, 500, 1000, 5000, 10_000, 20_000, 40_000, 80_000, 100_000];

/** Table 87, on a d100. The book gives only the values, so the objects are this project's own. */
export const ART: readonly (Band & { readonly gp: string; readonly objects: readonly string[] })[] = [
  { from: 1, to: 10, gp: '1d10x10', objects: ['pewter goblet', 'bone comb', 'carved pipe'] },
  { from: 11, to: 25, gp: '3d6x10', objects: ['copper bowl', 'painted fan', 'horn cup'] },
  { from: 26, to: 40, gp: '1d6x100', objects: ['silver ewer', 'ivory statuette', 'silk hanging'] },
  { from: 41, to: 50, gp: '1d10x100', objects: ['silver mirror', 'enamelled box', 'chess set'] },
  { from: 51, to: 60, gp: '2d6x100', objects: ['gold anklet', 'jade figurine', 'inlaid lute'] },
  { from: 61, to: 70, gp: '3d6x100', objects: ['gold chalice', 'tapestry', 'illuminated map'] },
  { from: 71, to: 80, gp: '4d6x100', objects: ['gold mask', 'crystal decanter', 'ivory casket'] },
  { from: 81, to: 85, gp: '5d6x100', objects: ['gold torc', 'old portrait', 'amber screen'] },
  { from: 86, to: 90, gp: '1d4x1000', objects: ['jewelled bracelet', 'gold idol', 'platinum chain'] },
  { from: 91, to: 95, gp: '1d6x1000', objects: ['jewelled collar', 'gold reliquary', 'pearl diadem'] },
  { from: 96, to: 99, gp: '2d4x1000', objects: ['jewelled sceptre', 'platinum coronet', 'gold orrery'] },
  { from: 100, to: 100, gp: '2d6x1000', objects: ['jewelled crown', 'emerald idol', 'diamond pendant'] },
];
