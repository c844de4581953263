// The analysis board, its editor, and records that are opened or shared.
import type { Side } from '../../terms';
import { stonesIn } from '../numbers';
import { sides } from './coach';
import { NUMBERS } from './format';

export const analysis = {
  evaluation: 'Tombana',
  engine: 'Motera',
  level: 'Mitovy',
  stones: stonesIn(NUMBERS),
  wins: (side: Side) => `Mandresy ny ${sides[side]}`,
  endsIn: (turns: number) => ` afaka ${turns}`,
  captureIn: (turns: number) => `, mihinana afaka ${turns}`,
  onCount: ' amin’ny fanisana',
  exact: 'Voaporofo',
  depth: (rules: string, depth: number) => `${rules} · halaliny ${depth}`,
  bestTurns: 'Fandeha tsara indrindra',
  first: 'Any am-piandohana',
  previous: 'Fandeha teo aloha',
  next: 'Fandeha manaraka',
  last: 'Any am-piafarana',
  mainLine: 'Tohiny fototra',
  promote: 'Ataovy fototra',
  discard: 'Fafao ny sampana',
  fresh: 'Fafana vaovao',
  restore: 'Avereno ny sampana',
};

export const desk = {
  blank: 'Manandrama fandeha, dia jereo izay hataon’ny kalaza.',
  setUp: 'Mandahatra vato',
};

export const follow = {
  title: 'Manaraka lalao',
  lead: 'Milalao amin’ny fafana hafa? Ampidiro eto ny fandehan’ny ankilany, dia jereo ny valy tsara indrindra.',
  first: 'Mandeha voalohany',
  enter: (side: Side) => `Ampidiro ny fandehan’ny ${sides[side]}.`,
  reply: (text?: string) =>
    text ? `${text} no valy tsara indrindra.` : 'Mitady ny valy tsara indrindra…',
  stop: 'Tsy hanaraka',
};

export const editor = {
  place: 'Apetraka',
  toMove: 'Handeha',
  clear: 'Fafao',
  usual: 'Alaharo',
  mirror: 'Taratra',
  movable: 'azo afindra',
  how: 'Tsindrio raha hametraka na hanala vato. Tariho raha hamindra azy.',
  noStones: 'Mametraha vato aloha.',
  unevenHands:
    'Mifandimby ny fametrahana: mitovy isa amin’ny ankilany na latsaka iray ny vaton’ny handeha.',
  tooMany: 'Mihoatra ny isa anombohana ny vaton’ny andaniny iray.',
};

export const boards = {
  position: 'Toe-bato iray',
  variations: (count: number) => `sampana ${count}`,
  comments: (count: number) => `fanamarihana ${count}`,
  remove: (title: string) => `Fafao: ${title}`,
  removeNotes: (title: string) => `Fafao ny fanamarihana: ${title}`,
  deleted: (title: string) => `Voafafa: ${title}`,
  undo: 'Avereno',
  more: 'Fafana taloha kokoa',
};

export const open = {
  title: 'Manokatra firaketana',
  noGame: 'Tsy ato amin’ity fitaovana ity io lalao io.',
  field: 'Apetaho ny firaketana, rohy na toe-bato',
  rules: 'Fitsipika, raha tsy voalaza',
  file: 'Mifidiana rakitra',
  submit: 'Sokafy',
  which: (games: number) => `Misy lalao ${games} ao. Sokafy ny laharana`,
  faulty: (count: number, cause: string) =>
    `Tsy azo sokafana ny ${count} amin’ireo, fa ny ambiny azo. Ny voalohany dia ny ${cause}.`,
  refused: (cause: string) => `Tsy nisokatra: ${cause}.`,
  variationFault: (cause: string) =>
    `Nisokatra ny lalao, fa misy diso ny sampana iray, ka lasa fanamarihana ny tohiny. Ny diso dia ao amin’ny ${cause}.`,
  badLink: (cause: string) => `Tsy misy lalao io rohy io: ${cause}.`,
  tooLarge: (mebibytes: number) => `${mebibytes} MiB raha be ny firaketana`,
  unreadable: 'tsy voavaky ilay rakitra',
  inStreak: 'rehefa tapitra vao azo dinihina ny lalao andiany',
};

export const share = {
  title: 'Zarao',
  gameLink: 'Rohin’ny lalao',
  positionLink: 'Rohin’ny toe-bato',
  linkLeavesOut:
    'Tsy mitondra ny anarana, ny fanamarihana ary ny sampana ny rohy. Alefaso ny firaketana raha hampita azy ireo.',
  copyRecord: 'Adikao firaketana',
  downloadRecord: 'Tehirizo firaketana',
  copyPosition: 'Adikao toe-bato',
  forEngine: 'Ho an’ny Fanorona-Engine',
  text: 'Soratra hozaraina',
  copied: 'Voadika.',
  copyByHand: 'Tsy nety nandika azy ny navigatera. Fidio eto ambany izy.',
};

export const remarks = {
  comment: 'Fanamarihana',
  on: (turn?: string) => (turn ? `Fanamarihana ny ${turn}` : 'Fanamarihana ny fiaingana'),
  mark: 'Marika',
  noMark: 'Tsy misy',
  field: (most: number) => `Ny fanamarihanao, tarehin-tsoratra ${most} fara fahabetsany`,
  saved: 'Voatahiry rehefa manoratra ianao.',
  notSaved:
    'Tsy voatahiry: feno na voasakana ny fitehirizan’ity navigatera ity. Adikao ny soratrao alohan’ny hanidianao ny pejy.',
};
