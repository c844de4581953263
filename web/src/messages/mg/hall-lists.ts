import type { Cause, Step } from '../../terms';
import { hall as early } from './hall';

export const hall = {
  ...early,
  lead: 'Efa naverina sy nohamarinina ny andiany rehetra eto. Sokafy ny iray hijerena azy.',
  listsLabel: 'Lisitra',
  dailyLead: 'Mitovy ho an’ny rehetra ny fiandohana, ary vaovao isan’andro.',
  dailyRuns: 'Fanamby isan’andro',
  noDailyRuns: 'Tsy misy fanamby voatahiry amin’io andro io.',
  secret: 'Azo jerena ireto lalao ireto rehefa mikatona ity lisitra ity.',
  dayBefore: 'Ny andro teo aloha',
  dayAfter: 'Ny andro manaraka',
  otherRuns: (count: number) => `Andiany ${count} hafa`,
  more: 'Hijery bebe kokoa',
  lists: {
    daily: 'Fanamby',
    all: 'Rehetra',
    week: 'Herinandro',
    day: 'Androany',
    device: 'Eto ihany',
  },
  own: 'Anao',
  unreachable: 'Tsy azo idirana izao ny Lapan-daza.',
  seeDevice: 'Jereo ny andiany voatahiry eto',
  range: (first: number, last: number, total: number) => `${first}–${last} amin’ny ${total}`,
  deviceLead: 'Ireo andiany voatahiry amin’ity fitaovana ity, miaraka amin’ny firaketany.',
  emptySince: {
    week: 'Tsy nisy andiany voatahiry tao anatin’ny 7 andro.',
    day: 'Tsy nisy andiany voatahiry tao anatin’ny 24 ora.',
  },
  empty: 'Mbola tsy misy andiany. Mandrese, dia tehirizo eo amin’ny vokatra.',
  wins: (_streak: number) => 'fandresena',
  downloadRun: (name: string, streak: number) =>
    `Ampidino ny andian’i ${name}, fandresena ${streak}`,
  editRun: (name: string, streak: number) => `Ovay ny andiany ${streak} an’i ${name}`,
};

export const viewer = {
  back: 'Hiverina',
  missing: 'Tsy ato amin’ity fitaovana ity io andiany io.',
  unreadable: ({ place }: Cause) =>
    `Tsy voavaky ny firaketana ity andiany ity${place?.game ? ` (lalao ${place.game})` : ''}.`,
  summary: (streak: number, cuts: number) =>
    `Fandresena ${streak} misesy. ${cuts === 0 ? 'Tsy nisy dingana' : `Dingana ${cuts} no`} nohafohezina.`,
  games: 'Lalao',
  game: (game: number, games: number, cut: boolean) =>
    `Lalao ${game}/${games}${cut ? ', nohafohezina' : ''}`,
  steps: 'Dingana',
  start: 'Ny fiandohana.',
  step: (step: number, steps: number, { side, from, to, taken }: Step) =>
    `Dingana ${step} amin’ny ${steps}: ${side === 'white' ? 'Fotsy' : 'Mainty'}, ${from} mankany ${to}${taken.length > 0 ? `, mihinana ${taken.length}` : ''}.`,
  cutHere: 'Nohafohezina: lany fotoana ny solosaina.',
  play: 'Alefaso',
  pause: 'Ajanony',
  analyse: 'Diniho',
  results: {
    '1-0': 'Mandresy ny Fotsy.',
    '0-1': 'Mandresy ny Mainty.',
    '1/2-1/2': 'Sahala.',
    '*': 'Tsy vita ny lalao.',
  },
  previous: 'Dingana teo aloha',
  next: 'Dingana manaraka',
  last: 'Any am-piafarana',
};
