import type { sync as english } from '../en/sync';
import { NUMBERS } from './format';

export const sync: typeof english = {
  title: 'Fampitoviana',
  offer:
    'Mitovy amin’ny fitaovanao rehetra ny andianao, ny lalaonao ary ny fandrosoanao, ary voatahiry na very aza ny iray.',
  stores:
    'Hotehirizin’ity tranonkala ity ny lalaonao sy ny fanamarihanao, ny famakafakana, ny andiany, ny lesona, ny ankamantatra ary ny fandrosoana hafa, miaraka amin’ny datiny. Tsy mahita azy ny mpilalao hafa. Afaka mahita azy ny mpitantana ny tranonkala.',
  merges: 'Atambatra amin’izay alefan’ny fitaovanao hafa izay ao amin’ity fitaovana ity.',
  ask: 'Alefaso ny fampitoviana',
  turnOn: 'Ekeko, ampitovio',
  turnOff: 'Atsaharo',
  turnedOff:
    'Tsy ampitoviana intsony ity fitaovana ity. Mijanona ao amin’ny tranonkala izay nalefany mandra-pamafanao ny mpilalaonao.',
  now: 'Ampitovio izao',
  syncing: 'Mampitovy…',
  upToDate: 'Mitovy daholo.',
  unsent: (count) => `Fanovana ${count} no mbola halefa.`,
  unreachable:
    'Tsy tratra ny tranonkala. Afaka manohy milalao ianao, ary hanandrana indray ny fampitoviana.',
  refused: (cause) => `Nolavin’ny tranonkala ny fampitoviana: ${cause}.`,
  notSent: {
    quota: (count) =>
      `Feno ny toeranao ao amin’ny tranonkala, ka fanovana ${count} no tsy lasa. Tsy misy very eto amin’ity fitaovana ity. Fafao ny lalao na famakafakana tranainy mba hisy toerana.`,
    site_full: (count) =>
      `Tsy manana toerana intsony ny tranonkala, ka fanovana ${count} no tsy lasa. Tsy misy very eto amin’ity fitaovana ity.`,
    too_large: (count) =>
      `Fanovana ${count} no lehibe loatra ka tsy lasa. Tsy misy very eto amin’ity fitaovana ity.`,
  },
  unreadable:
    'Tsy voavakin’ity kinova ity ny sasany amin’ny nalefan’ny fitaovanao hafa. Mijanona ao amin’ny tranonkala izy, hovakin’ny kinova vaovao.',
  lastAt: (at) =>
    `Nampitoviana farany tamin’ny ${new Date(at).toLocaleTimeString(NUMBERS, { timeStyle: 'short', hourCycle: 'h23' })}`,
  size: (number, isMega) => `${number} ${isMega ? 'MiB' : 'KiB'}`,
  space: (used, quota) => `${used} amin’ny ${quota} no lany`,
  otherRun: (wins) =>
    `Manana andiany hafa mbola mitohy ianao, misy fandresena ${wins}. Raha mifindra aminy ianao, dia voatahiry ny eto.`,
  takeUp: 'Hifindra amin’io andiany io',
  unknown:
    'Tsy fantatry ny tranonkala intsony ity fitaovana ity. Mety naverina tamin’ny tahiry tranainy izy. Mbola eto avokoa ny lalaonao sy ny fandrosoanao.',
  restore: 'Avereno ao amin’ny tranonkala aho',
  restoreNote:
    'Mamorona mpilalao vaovao amin’ny anaranao izany. Raha mbola mandeha ny fitaovanao hafa, aleo miditra amin’ny kaody.',
  notRestored: 'Tsy noraisin’ny tranonkala ny mpilalaonao. Andramo indray afaka kelikely.',
};
