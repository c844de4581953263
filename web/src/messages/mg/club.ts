import type { Side } from '../../terms';
import { sides } from './coach';

export const club = {
  lead: 'Miditra amin’ny rohy ny olona, ary ampifanandrinina isaky ny fihodinana, amin’ny finday na fafana hazo.',
  needsServer: 'Mila mpizara ny klioba, nefa tsy manana ity pejy ity.',
  missing:
    'Tsy misy eto io klioba na fifaninanana io. Mety tapaka ny rohy, na ela loatra izy, na nafenin’ny mpitantana.',
  hidden:
    'Mety nafenin’ny mpitantana ity klioba ity. Raha izany, mijanona ny fotoana, ary hiverina eto ny klioba raha vao aseho indray.',
  name: 'Anaran’ny klioba',
  create: 'Sokafy ny klioba',
  own: 'Ny kliobanao',
  scan: 'Alaivo sary raha hiditra',
  join: 'Hiditra',
  playToo: 'Hilalao koa',
  gathering: 'Mbola tsy nanomboka',
  finished: 'Tapitra ny takariva',
  round: (round: number) => `Fihodinana ${round}`,
  roundOf: (round: number, rounds: number) => `Fihodinana ${round}/${rounds}`,
  systems: {
    allPlayAll: 'Mifanandrina daholo',
    swiss: 'Rafitra soisa',
  },
  here: (count: number) => `Mpilalao ${count} no eto`,
  standings: 'Filaharana',
  player: 'Mpilalao',
  points: 'Isa',
  tieBreak: 'Fanavahana',
  gone: 'lasa',
  record: 'Tehirizo ny lalao',
  csv: 'Tehirizo ny filaharana',
  board: (board: number) => `Fafana ${board}`,
  woodenBoard: 'hazo',
  rest: {
    allPlayAll: (name: string) => `Miala sasatra i ${name} amin’ity fihodinana ity.`,
    swiss: (name: string) => `Miala sasatra i ${name}, ary mahazo isa iray.`,
  },
  ownRest: {
    allPlayAll: 'Miala sasatra ianao amin’ity fihodinana ity.',
    swiss: 'Miala sasatra ianao amin’ity fihodinana ity, ary mahazo isa iray.',
  },
  ownBoard: (board: number, side: Side, name: string) =>
    `Anao ny ${sides[side]}, mifanandrina amin’i ${name}, eo amin’ny fafana ${board}.`,
  firstTurn: 'Ataovy haingana ny fandehanao voalohany, sao resy.',
  nextRound: (name: string) =>
    `Tafiditra ianao, amin’ny anarana ${name}. Andraso eto ny fihodinana manaraka.`,
  hasLeft: 'Niala ianao, ka tsy hampifanandrinina intsony.',
  toGame: 'Ho any amin’ny lalaonao',
  leave: 'Hiala',
  comeBack: 'Hiverina',
  resigns: (name: string) => `Ho resy amin’ny lalaony i ${name}`,
  mayResign: (name: string) => `Raha an-tambajotra ny lalaon’i ${name}, dia ho resy izy`,
  members: 'Mpilalao',
  remove: 'Esory',
  bringBack: 'Avereno',
  noDevice: 'Olona tsy manana finday',
  add: 'Ampio',
  needsTwo: 'Mila mpilalao roa ny fihodinana.',
  start: (round: number) => `Atomboy ny fihodinana ${round}`,
  wooden: 'Amin’ny fafana hazo',
  stillPlaying: (count: number) => `Vokatra ${count} sisa no andrasana vao tapitra ny fihodinana.`,
  finish: 'Farano ny takariva',
  enterResult: 'Ampidiro ny vokatra…',
  resultOf: (board: number) => `Ny vokatry ny fafana ${board}`,
  wins: (name: string) => `Mandresy i ${name}`,
  inClass: {
    finished: 'Tapitra ny fifaninanana',
    finish: 'Farano ny fifaninanana',
    hidden:
      'Mety nafenin’ny mpitantana ity fifaninanana ity. Raha izany, mijanona ny fotoana, ary hiverina eto izy raha vao aseho indray.',
  },
};
