import { MAX_NAME_CHARACTERS } from '../../terms/constants';
import type { Cause, HallRefusal, Step } from '../../terms/types';

const REASONS = new Map([
  ['invalid_run', 'tsy mifanaraka amin’ny firaketana ny lalao rehefa averina'],
  ['invalid_name', 'tsy ekena io anarana io'],
  ['conflict', 'efa ao io andiany io, saingy hafa ny fandresena'],
  ['closed_date', 'tsy misokatra ny lisitry io andro io'],
  ['still_open', 'azo jerena ireo lalao ireo rehefa mikatona ny lisitra'],
  ['too_many_wins', 'be loatra ny fandresena'],
  ['too_large', 'lava loatra izy'],
  ['not_found', 'tsy misy izany ao'],
]);

const reasonOf = ({ code = '' }: HallRefusal) => REASONS.get(code) ?? 'tsy nekena ny fangatahana';

export const save = {
  label: 'Anaranao, ho an’ny Lapan-daza',
  lengthen: 'Halavao ny andianao ao amin’ny Lapan-daza',
  save: 'Tehirizo',
  faults: {
    empty: 'Manorata anarana aloha.',
    tooLong: `Litera ${MAX_NAME_CHARACTERS} raha be ny anarana.`,
    steering: 'Tsy azo asiana litera fibaikoana na fanodinan-tsoratra ny anarana.',
  },
  onDevice: (rank: number) => `Voatahiry: laharana ${rank} amin’ity fitaovana ity.`,
  notStored:
    'Tsy voatahiry eto ny andiany: feno na voasakana ny fitehirizana. Ampidino izy alohan’ny hialanao.',
  seeHall: 'Jereo ny Lapan-daza',
};

export const hall = {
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
  loading: 'Andraso…',
  unreachable: 'Tsy azo idirana izao ny Lapan-daza.',
  refused: (refusal: HallRefusal) => `Hoy ny Lapan-daza: ${reasonOf(refusal)}.`,
  retry: 'Andramo indray',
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
  season: (number: number) => `Taom-pilalaovana ${number}`,
};

export const sharing = {
  removed: 'Tsy ao amin’ny Lapan-daza intsony izy. Mbola voatahiry eto ihany.',
  otherName: (name: string) => `${name} no anarany ao amin’ny Lapan-daza.`,
  held: (name: string) => `“${name}” no isehoany, satria tsy neken’ny mpitantana ny anarany.`,
  sending: 'Voatahiry eto. Manamarina azy ny Lapan-daza…',
  waiting: 'Voatahiry eto. Tsy afaka mandray azy izao ny Lapan-daza, ka halefa any aoriana izy.',
  shared: (rank: number) => `Tafiditra laharana ${rank} ao amin’ny Lapan-daza izy.`,
  sharedInPart: (rank: number, wins: number) =>
    `Tafiditra laharana ${rank} ao amin’ny Lapan-daza ny fandresena ${wins} voalohany. Voatahiry eto ny andiany manontolo.`,
  refused: (refusal: HallRefusal) =>
    `Nolavin’ny Lapan-daza: ${reasonOf(refusal)}. Mbola voatahiry eto izy, ary azo ampidinina.`,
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
