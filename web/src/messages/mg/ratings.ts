import type { ratings as english } from '../en/ratings';

const games = (count: number) => `lalao misy naoty ${count}`;

export const ratings: typeof english = {
  bot: 'Robo',
  provisional: 'vonjimaika',
  games,
  againstPeople: 'Naoty amin’ny olona',
  noGames: 'Tsy mbola nisy lalao misy naoty.',
  settling:
    'Ny baraingo dia milaza fa mbola tombana ihany ny naoty. Ny filalaovana no manamafy azy.',
  unrated: 'Najanon’ny mpitantana ny fanomezana naoty ny lalaon’ity mpilalao ity.',
  isBot: 'Rindrambaiko ity. Tsy manova ny naotin’ny olona ny lalao atao aminy.',
  isYou: 'Pejinao ity. Afaka mijery azy ny rehetra.',
  missing: 'Tsy misy io mpilalao io. Mety efa niala tamin’ity tranonkala ity izy.',
  needsServer: 'Mila mpizara ny naoty amin’ny olona, nefa tsy manana izany ity lalao ity.',
  graph: (first, last, count) => `Avy amin’ny ${first} ho ${last} tao anatin’ny ${games(count)}.`,
  afterGame: (game) => `Taorian’ny lalao faha-${game}`,
  asTable: 'Asehoy amin’ny tabilao',
  columns: ['Lalao', 'Daty', 'Naoty'],
  yourScore: 'Ny isanao amin’ity mpilalao ity',
  neverMet: 'Tsy mbola nifanandrina ianareo.',
  challenge: 'Hihantsy',
  rated: 'Lalao misy naoty',
  block: 'Sakano',
  unblock: 'Esory ny sakana',
  blocked:
    'Nosakananao ity mpilalao ity. Tsy hampifanandrinina ianareo, ary tsy afaka mihantsy anao izy.',
  recent: 'Lalao farany',
  noRecent: 'Tsy mbola misy lalao aseho.',
  gone: 'Mpilalao taloha',
  friendly: 'tsy misy naoty',
  seeGame: (name) => `Jereo ny lalao tamin’i ${name}`,
  pageOf: (name) => `Jereo ny pejin’i ${name}`,
  yourPage: 'Ny pejinao',
  rankingLead: (days) =>
    `Ireo olona efa marin-toerana ny naotiny, ary nanao lalao misy naoty tao anatin’ny ${days} andro farany.`,
  nobodyRanked:
    'Tsy mbola misy voalahatra. Marin-toerana ny naoty rehefa afaka lalao mifanakaiky roa ambin’ny folo eo ho eo.',
  notRanked: 'Tsy ao anatin’ity filaharana ity ianao amin’izao.',
  shownOf: (shown, total) => `Ny ${shown} voalohany amin’ny ${total}.`,
  you: 'ianao',
};
