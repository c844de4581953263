import {
  type Ending,
  isPlacing,
  type Line,
  type Refusal,
  type Result,
  type RulesName,
  type Side,
  type Step,
  TRAITS,
  type View,
} from '../../terms';
import { sides } from './coach';
import { describeStep, refusals as streakRefusals } from './game';

export * from './analysis';
export { cause } from './causes';
export * from './club';
export * from './coach';
export * from './collection';
export * from './course';
export * from './daily';
export * from './devices';
export * from './embed';
export * from './explorer';
export * from './family';
export * from './guide';
export * from './hall-lists';
export * from './learn';
export * from './looks';
export * from './mistakes';
export * from './one-file';
export * from './online';
export * from './paper';
export * from './pictures';
export * from './play';
export * from './progress';
export * from './projector';
export * from './proved';
export * from './pupil';
export * from './ratings';
export * from './seek';
export * from './sync';
export * from './teacher';
export * from './tradition';
export * from './transfer';
export { animal, voices } from './voices';
export * from './warm-up';

export const stoneNames = { white: 'vato fotsy', black: 'vato mainty' };

export const rulesLabel = 'Fitsipika';
export const rules: Record<RulesName, string> = {
  traditional: 'Nentin-drazana',
  house: 'An-trano',
  dimy: 'Dimy',
  telo: 'Telo',
  'vela-white': 'Vela, Fotsy mihinana',
  'vela-black': 'Vela, Mainty mihinana',
};

export const analyse = 'Diniho';
export const close = 'Akatony';
export const flip = 'Avadiho ny fafana';
export const menu = 'Safidy';

export const display = {
  speed: 'Hafainganan’ny vato',
  speeds: { slow: 'Miadana', normal: 'Antonony', fast: 'Haingana' },
  coordinates: 'Asehoy ny anaran’ny teboka',
  sound: 'Feo',
  stones: 'Amin’ny efijery mitsangana, ny vatonao dia miainga',
  left: 'Ankavia',
  bottom: 'Ambany',
};

export const turn = (steps: Step[]) =>
  steps[0] && isPlacing(steps[0])
    ? `Nametraka vato teo amin’ny ${steps[0].to} ny ${sides[steps[0].side]}.`
    : `Nandeha ny ${sides[steps[0]?.side ?? 'white']}: ${steps.map(describeStep).join(', avy eo ')}.`;

export const clock = ({ board, clockLimit, countsSteps, line }: View) =>
  `${countsSteps || !TRAITS[line.rules].captures ? 'Dingana' : 'Paika'} ${board.clock}/${clockLimit}`;

export const prompt = {
  step: (side: Side) => `Anjaran’ny ${sides[side]}.`,
  capture: (side: Side) => `Tsy maintsy mihinana amin’ny vato voafaritra ny ${sides[side]}.`,
  eat: (side: Side) => `Mihinana vato iray ny ${sides[side]}, tsy misy rojo.`,
  feed: (side: Side) => `Tsy mihinana ny ${sides[side]}, ary tsy maintsy mamela hohanina.`,
};

export const refusals: Record<Refusal, string> = {
  ...streakRefusals,
  mustFeed: 'Amin’ny vela, tsy maintsy avelanao hisy hohanina ny mpihinana.',
  mustPlace: 'Apetraho daholo ny vatonao vao mamindra.',
  occupied: 'Efa misy vato io teboka io. Mifidiana izay foana.',
  noStone: 'Mifidiana vato aloha.',
  enemyStone: 'An’ny ankilany io vato io.',
  directionUsed: 'Tsy mahazo mamerina io zotra io ity rojo ity.',
};

export const results: Record<Result, string> = {
  '1-0': 'Mandresy ny Fotsy',
  '0-1': 'Mandresy ny Mainty',
  '1/2-1/2': 'Sahala',
  '*': 'Tsy vita',
};

export function reason(ending: Ending, loser: Side, { board, clockLimit, line }: View): string {
  return {
    none: '',
    allTaken: `Lany avokoa ny vaton’ny ${sides[loser]}.`,
    blocked: `Voatampina ny ${sides[loser]}, tsy afa-mifindra.`,
    starved: `Ny ${sides[loser]} no mpihinana, nefa tsy misy hohaniny.`,
    stepLimit: `Amin’ny dingana faha-${clockLimit}, ${board.white.length} ny an’ny Fotsy ary ${board.black.length} ny an’ny Mainty.`,
    inLine: `Mahitsy ny vato telon’ny ${sides[loser === 'white' ? 'black' : 'white']}.`,
    quiet: !TRAITS[line.rules].captures
      ? `Dingana ${clockLimit} no lasa tsy nisy telo mahitsy.`
      : `Fandeha ${clockLimit} no lasa tsy nisy nihinana.`,
    repetition: 'Niseho intelo ny toe-bato iray.',
    resigned: `Nanaiky ho resy ny ${sides[loser]}.`,
    agreed: 'Nifanaiky ny roa tonta.',
    time: `Lany fotoana ny ${sides[loser]}.`,
  }[ending];
}

interface Clock {
  start: number;
  increment: number;
}

export const setup = {
  rulesNotes: {
    traditional: 'Fanoron-Tsivy, araka ny filalao azy any Madagasikara. Mahazo vela ny resy.',
    house:
      'Toy ny lalao andiany: indray mandeha ny zotra iray isaky ny rojo, ary manisa amin’ny dingana faha-300.',
    dimy: 'Fanoron-Dimy: ny lalao nentin-drazana amin’ny tsanganana dimy.',
    telo: 'Fanoron-Telo: vato telo mahitsy, tsy misy mihinana. Io no mora anombohana.',
  },
  opponent: 'Mpifanandrina',
  person: 'Namana eto',
  byLink: 'Amin’ny rohy',
  levelNotes: [
    'Vao mianatra, ka maro ny azo hanina tsy hitany.',
    'Matetika mahita ny manindrona, fa tsy dia ny misintona.',
    'Mahita ny ankamaroan’ny valy, ary lavidavitra kokoa indraindray.',
    'Mitsinjo fandeha iray mialoha, fa variana indraindray.',
    'Mahalana no misy azo hanina tsy hitany.',
    'Mamela-pandrika, ary mahita ny ankamaroan’ny anao.',
    'Tena mahay.',
    'Ny kalaza amin’ny heriny manontolo.',
  ],
  colour: 'Ny lokonao',
  clock: 'Fotoana',
  clockName: ({ start, increment }: Clock) =>
    start ? `${start / 60_000}+${increment / 1000}` : 'Tsy misy',
  start: 'Atomboy',
};

export const free = {
  undo: 'Foano',
  redo: 'Avereno',
  hint: 'Hevitra',
  hinting: 'Mandinika ny kalaza…',
  hintIs: (text: string) => `${text} no hataon’ny kalaza.`,
  offerDraw: 'Hangataka sahala',
  considering: 'Mandinika ny sahala ny solosaina…',
  declined: 'Mandà ny sahala ny solosaina.',
  resign: 'Ekeko ho resy',
  confirmResign: (side: Side) => `Hanaiky ho resy ve ny ${sides[side]}?`,
  whoResigns: 'Iza no manaiky ho resy?',
  resigns: (side: Side) => `Resy ny ${sides[side]}`,
  offersDraw: (side: Side) => `Mangataka sahala ny ${sides[side]}`,
  agree: 'Ekena',
  playOn: 'Tohizo',
  newGame: 'Lalao vaovao',
  takeBack: 'Foano',
  vela: 'Hilalao vela',
  nextVela: 'Hilalao ny vela manaraka',
  velaNote: (eater: Side) =>
    `Lalao manome tombony ny resy: mihinana vato iray isaky ny fandeha ny ${sides[eater]}, mandra-pahadimy sisa.`,
  computersVela:
    'Lalao manome tombony ny resy: mihinana vato iray isaky ny fandeha ny solosaina, mandra-pahadimy sisa ny anao.',
};

export const history = {
  empty: 'Mamità lalao iray, dia ho hita eto izy.',
  against: {
    streak: (game: number) => `Lalao andiany ${game}`,
    daily: (game: number) => `Fanamby, lalao ${game}`,
    person: 'Mpilalao roa',
  },
  details: ({ rules: name, turns }: Line) => `${rules[name]} · fandeha ${turns.length}`,
  outcome(result: Result, { opponent, player }: { opponent: { kind: string }; player: Side }) {
    if (opponent.kind === 'person' || result === '1/2-1/2' || result === '*')
      return results[result];
    return (result === '1-0') === (player === 'white') ? 'Nandresy' : 'Resy';
  },
  damaged: 'Simba ny firaketany. Mbola ao anatin’ny tahiry avoaka ihany izy.',
  older: 'Asehoy ny lalao taloha',
  remove: (title: string) => `Fafao: ${title}`,
  restore: (title: string) => `Avereno: ${title}`,
  endMatch: (title: string) => `Farano ny fifaninanana: ${title}`,
  underWay: 'Mbola mandeha',
  removed: 'Voafafa ilay lalao.',
  matchEnded: 'Nofaranana ilay fifaninanana.',
  removeIt: 'Fafao',
};
