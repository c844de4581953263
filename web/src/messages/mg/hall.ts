import { type HallRefusal, MAX_NAME_CHARACTERS } from '../../terms';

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
  loading: 'Andraso…',
  refused: (refusal: HallRefusal) => `Hoy ny Lapan-daza: ${reasonOf(refusal)}.`,
  retry: 'Andramo indray',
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
