import type { Snapshot, Step, StreakRefusal, Strength } from '../../terms';
import { percent } from './format';

const WAYS = { approach: 'manindrona', withdrawal: 'misintona' };

export function describeStep({ from, to, capture, taken }: Step): string {
  return capture === 'quiet'
    ? `${from} mankany ${to}`
    : `${from} mankany ${to}, ${WAYS[capture]} ka mihinana ${taken.join(', ')}`;
}

export function turn(steps: Step[]): string {
  return `Nandeha ${steps[0]?.side === 'white' ? 'ianao' : 'ny solosaina'}: ${steps.map(describeStep).join(', avy eo ')}.`;
}

export const board = {
  label: 'Fafana',
  white: 'vatonao',
  black: 'vaton’ny solosaina',
  empty: 'banga',
  strong: 'lakabe',
  weak: 'teboka malemy',
  canCapture: 'afaka mihinana',
  canStep: 'afaka mifindra',
  destination: 'mifindra eto',
  shortcut: (from: string) => `dingana iray avy amin’ny ${from}`,
  takenBy: { approach: 'lany raha manindrona', withdrawal: 'lany raha misintona' },
  picture: ({ white, black }: Snapshot) =>
    `Fafana. Fotsy: ${white.join(', ') || 'tsy misy'}. Mainty: ${black.join(', ') || 'tsy misy'}.`,
};

export const score = {
  label: 'Isa',
  white: 'Ianao',
  black: 'Solosaina',
  stones: (_count: number) => 'vato',
  streak: 'Andiany',
  daily: 'Fanamby',
  best: (best: number) => `Ambony ${best}`,
  clock: (clock: number, limit: number) => `Dingana ${clock}/${limit}`,
  strength: ({ depth, careless }: Strength) => `Halaliny ${depth} · kitoatoa ${percent(careless)}`,
};

export const prompt = {
  step: 'Anjaranao. Tsy misy hohanina, ka mamindrà vato.',
  stepThere: 'Mifidiana teboka misy marika.',
  mustCapture: 'Tsy maintsy mihinana. Mifidiana vato voafaritra.',
  mustCaptureThere: 'Tsy maintsy mihinana. Mifindrà eo amin’ny marika.',
  chain: 'Mihinàna indray amin’io vato io, na mijanòna.',
  choose: 'Manindrona sa misintona? Mifidiana.',
  opponentThinks: 'Mieritreritra ny solosaina…',
  opponentPlays: 'Mandeha ny solosaina…',
  over: 'Tapitra ny lalao.',
  approach: (count: number) => `Manindrona ×${count}`,
  withdrawal: (count: number) => `Misintona ×${count}`,
  endTurn: 'Mijanona',
  showAgain: 'Asehoy indray',
  stepsLeft: (steps: number) => `Dingana ${steps} sisa, dia mandresy ny be vato`,
  counts: (white: number, black: number) => `Vato: ianao ${white}, solosaina ${black}.`,
  captures: (steps: Step[]) =>
    `Azo hanina: ${steps.map(({ from, to, taken }) => `${from} mankany ${to} mihinana ${taken.length}`).join('; ')}.`,
  typeStep: 'Soraty ny dingana, oh. e2 e3',
  misread: 'Manorata teboka iray na roa, a1 ka hatramin’ny i5.',
};

export const refusals: Record<StreakRefusal, string> = {
  notNow: 'Tsy azo atao izao io dingana io.',
  noStone: 'Mifidiana vato fotsy iray aloha.',
  enemyStone: 'An’ny solosaina io vato io. Ny fotsy no anao.',
  otherStone: 'Ny vato vao nihinana ihany no manohy. Na mijanòna.',
  hemmedIn: 'Tsy misy teboka banga hifindran’io vato io.',
  mustCapture: 'Tsy maintsy mihinana ianao. Ny vato voafaritra no afaka.',
  tooFar: 'Manaraka tsipika ny vato, ho eo amin’ny teboka akaiky ihany.',
  weakPoint: 'Tsy misy tsipika eo. Ny lakabe ihany no manana ny mitongilana.',
  occupied: 'Efa misy vato eo. Mifindrà amin’ny teboka banga.',
  pointVisited: 'Efa nandalo teo io vato io tamin’ity fandeha ity.',
  directionUsed: 'Efa nampiasain’io vato io tamin’ity fandeha ity io zotra io.',
  chainMustCapture: 'Tsy maintsy mihinana ny dingana manaraka. Na mijanòna.',
};

export const result = {
  win: {
    title: 'Nandresy ianao',
    allTaken: 'Laninao ny vaton’ny solosaina rehetra.',
    blocked: 'Voatampina ny solosaina: tsy afa-mifindra.',
  },
  loss: {
    title: 'Resy ianao',
    allTaken: 'Lanin’ny solosaina ny vatonao rehetra.',
    blocked: 'Voatampina ianao: tsy afa-mifindra.',
  },
  draw: 'Sahala',
  interrupted: {
    title: 'Tsy azo tohizana ity andiany ity',
    reason: 'Tsy voatahiry teto ny lalao farany. Tsy very ny fandresena teo aloha.',
  },
  count: (limit: number, white: number, black: number) =>
    `Amin’ny dingana faha-${limit}, vato ${white} ny anao ary ${black} ny an’ny solosaina.`,
  streak: (_streak: number) => 'fandresena misesy. Mitohy ny andiany.',
  finalStreak: (_streak: number) => 'fandresena misesy. Tapitra eto ny andiany.',
  next: ({ depth, careless }: Strength) =>
    `Tohizo amin’ny halaliny ${depth}, kitoatoa ${percent(careless)}.`,
  again: 'Miverina amin’ny andiany 0.',
  nextGame: 'Lalao manaraka',
  looking: 'Tadiavina izay nivadihan’ny lalao…',
  hardGame: 'Sarotra io mpifanandrina io aloha, fa azo ianarana.',
  boast: (streak: number) => `Nandresy lalao ${streak} misesy tamin’ny Fanorona aho.`,
  fold: 'Asehoy ny fafana',
  unfold: 'Asehoy ny vokatra',
};

export const abandon = {
  saveFirst: (streak: number) => `Tehirizina aloha ve ny andianao misy fandresena ${streak}?`,
  hint: 'Miverina amin’ny andiany 0',
  title: (streak: number) => `Hafoy ve ny fandresena ${streak} misesy?`,
  warning: 'Miverina amin’ny andiany 0 ny Vaovao. Azonao tehirizina aloha ity.',
  keep: 'Hiverina',
  confirm: 'Atomboy indray',
};

export const share = { share: 'Zarao', copied: 'Voadika' };

export const moves = {
  label: 'Fandeha natao',
  none: 'Mbola tsy nisy fandeha',
  number: (number: number, black: boolean) => (black ? `${number}…` : `${number}.`),
};

export const opponent = {
  title: (streak: number) => `Ny solosaina amin’ny andiany ${streak}`,
  about: ({ depth, careless }: Strength) =>
    `Mitsinjo dingana ${depth} izy, ary kitoatoa ny ${percent(careless)} amin’ny fandehany.`,
  practise: 'Hanazatra aminy',
};
