import type { Results, Side } from '../../terms';
import { sides } from './coach';

export const explorer = {
  note: 'Izay ataon’ny kalaza amin’ny fiaingana tsirairay, sy fanazarana hianarana azy.',
  turns: 'Fandeha avy eto',
  columns: ['Fandeha', 'Fotsy', 'Kalaza', 'Ianao'],
  proved: 'voaporofo',
  estimated: 'tombana',
  results: ({ white, draw, black }: Results) =>
    `Nandresy ${white} ny Fotsy, ${black} ny Mainty, ary ${draw} sahala`,
  unknown: 'Tsy mbola nisy lalao tonga teto. Afaka mitsara azy ny fafana fandinihana.',
};

export const drill = {
  title: 'Fanazarana',
  as: (side: Side) => `Amin’ny ${sides[side]}`,
  offer: (side: Side) => `Fanazarana ${sides[side]}`,
  known: (known: number, count: number) => `${known} amin’ny ${count} no hay`,
  first: 'Manaova fandeha voalohany tsara.',
  task: (turn: string) => `${turn} no nataon’ny ankilany. Inona no valinao?`,
  right: 'Eny, tsara izany.',
  comesBack: 'Izay no valiny. Hiverina ity.',
  astray: 'Tsy anisan’ny fandeha itokisan’ny kalaza eto izany.',
  done: (count: number) => `Hainao valiana ny toe-bato ${count} rehetra.`,
  again: 'Averina',
};
