// The viewer that other sites embed.
import type { viewer as english } from '../en/viewer';
import { cause } from './causes';
import { board, describeStep, moves } from './game';

const sides = { white: 'Fotsy', black: 'Mainty' };
const PENS = { G: 'maitso', R: 'mena', B: 'manga', Y: 'mavo' };
const FIGURES = { G: 'Boribory maitso', R: 'Lakroa mena', B: 'Efamira manga', Y: 'Telozoro mavo' };

export const viewer: typeof english = {
  title: 'Fanorona',
  needsScripts:
    'Mila JavaScript sy navigatera tamin’ny 2022 na vaovao kokoa ity fafana Fanorona ity.',
  loading: 'Alahatra ny vato…',
  retry: 'Andramo indray',
  failures: {
    nothing: 'Tsy misy lalao haseho. Mila firaketana, fanangonana na rakitra ity adiresy ity.',
    withdrawn: 'Tsy navoaka ity fanangonana ity, na efa nesorina.',
    noFile: 'Tsy hita ny rakitry ny lalao.',
    elsewhere: 'Tsy maintsy ao amin’ny tranonkala misy ity fafana ity ny rakitry ny lalao.',
    sandboxed: 'Tsy voavaky ny rakitry ny lalao. Mety mila allow-same-origin ny iframe misy azy.',
    unreachable: 'Tsy azo ny lalao. Hamarino ny fifandraisanao.',
    tooLarge: 'Lehibe loatra ity firaketana ity. Hatramin’ny 1 MiB no azo aseho eto.',
    browser: 'Tsy afaka mampiseho ny fafana ity navigatera ity. Mila WebAssembly izy.',
  },
  cause,
  unreadable: (cause) => `Tsy voavaky ity firaketana ity: ${cause}.`,
  chapter: 'Toko',
  nextChapter: 'Toko manaraka',
  noSuchChapter: 'Tsy misy io toko io. Mifidiana iray ao amin’ny lisitra.',
  first: 'Any am-piandohana',
  previous: 'Fandeha teo aloha',
  next: 'Fandeha manaraka',
  last: 'Any am-piafarana',
  flip: 'Avadiho ny fafana',
  turns: 'Fandeha sy fanamarihana',
  variation: 'Sampana',
  number: moves.number,
  picture: board.picture,
  sides,
  results: { '1-0': 'Mandresy ny Fotsy.', '0-1': 'Mandresy ny Mainty.', '1/2-1/2': 'Sahala.' },
  toMove: (side) => `Anjaran’ny ${sides[side]}.`,
  find: (side) => `Inona no tokony hataon’ny ${sides[side]}?`,
  showAnswer: 'Asehoy ny valiny',
  start: 'Ny toe-bato voalohany.',
  placed: (side, point) => `Nametraka vato teo amin’ny ${point} ny ${sides[side]}.`,
  played: (side, steps) =>
    `Nandeha ny ${sides[side]}: ${steps.map(describeStep).join(', avy eo ')}.`,
  arrow: (pen, from, to) => `Zana-tsipìka ${PENS[pen]} avy amin’ny ${from} mankany ${to}.`,
  point: (pen, point) => `${FIGURES[pen]} eo amin’ny ${point}.`,
};
