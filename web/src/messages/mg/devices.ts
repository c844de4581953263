import { MAX_DEVICES, RECOVERY_CODE_LETTERS, SHORT_CODE_DIGITS } from '../../terms';
import { date } from './format';

export const devices = {
  title: 'Ny fitaovanao',
  unnamed: 'Fitaovana iray',
  thisOne: 'Ity fitaovana ity',
  since: (iso: string) => `Nanomboka ny ${date(iso)}`,
  tryAgain: 'Andramo indray',
  add: 'Hanampy fitaovana',
  addLead:
    'Vakio amin’ny fitaovanao iray hafa ity, na soraty ao amin’ny Ianao, Mpilalao, Hiditra amin’ny kaody.',
  worksFor: (minutes: number) =>
    `Indray mandeha ihany, ao anatin’ny ${minutes} minitra. Afaka milalao amin’ny anaranao izay mampiasa azy.`,
  ended: 'Lany daty io kaody io.',
  newCode: 'Kaody vaovao',
  added: (device: string) => `Tafiditra ny ${device}.`,
  syncBoth: 'Mba hitovy ny lalao sy ny fandrosoana, alefaso amin’izy roa ny fampitoviana.',
  shutOut: 'Sakano',
  shutOutTitle: (device: string) => `Sakanana ve ny ${device}?`,
  shutOutLead:
    'Tsy afaka milalao na mampitovy amin’ny anaranao intsony izy. Mijanona ao izay efa ao aminy.',
  endsRecovery:
    'Tao no namoronana ny kaody famerenanao, ka tsy handeha intsony koa io. Mamorona vaovao avy eo.',
  wasShutOut:
    'Voasakana ity fitaovana ity, na voafafa ny mpilalaony. Mbola eto ny lalao sy ny fandrosoanao.',
  anew: 'Hamorona mpilalao vaovao',
  already: 'Efa mpilalao ve?',
  alreadyLead: 'Kaody avy amin’ny fitaovanao iray hafa, na ny kaody famerenanao.',
  join: 'Hiditra amin’ny kaody',
  joinLead:
    'Soraty ny kaody asehon’ny fitaovanao iray hafa ao amin’ny Hanampy fitaovana, na ny kaody famerenanao.',
  scannedLead: 'Aza manohy raha tsy avy amin’ny fitaovanao ihany ity kaody ity.',
  code: 'Kaody',
  joinIt: 'Hiditra',
  joinAs: (name: string) => `Hiditra ho ${name}`,
  whose: (name: string, own: string) =>
    own
      ? `I ${own} no milalao amin’ity fitaovana ity. Olona iray ihany ve izy sy i ${name}? Tsy azo sarahina intsony ny lalao sy ny fandrosoana natambatra.`
      : `An’i ${name} ve ny lalao sy ny fandrosoana eto amin’ity fitaovana ity? Tsy misy very raha atambatra, fa tsy azo sarahina intsony.`,
  merge: (name: string) => `Eny, atambaro amin’i ${name}`,
  keepApart: (name: string) => `Tsia, ampio mitokana i ${name}`,
  leavesBehind: (own: string) =>
    `Raha atambatra, dia miala amin’ny mpilalao ${own} ity fitaovana ity, ary tsy afindra ny naotiny sy ny lalaony an-tserasera.`,
  isHere: (name: string) => `Efa isan’ny mpilalao amin’ity fitaovana ity i ${name}.`,
  switchTo: (name: string) => `Hifindra amin’i ${name}`,
  welcome: (name: string) => `Tongasoa, ${name}`,
  joined: 'Milalao amin’ny anaranao izao ity fitaovana ity.',
  joinedSyncNext:
    'Milalao amin’ny anaranao izao ity fitaovana ity. Alefaso ny fampitoviana mba haka ny lalao sy ny fandrosoana efa nampitovinao.',
  recovery: 'Kaody famerenana',
  noRecovery: 'Raha tsy misy io, dia very ny mpilalaonao rehefa very ny fitaovanao rehetra.',
  hasRecovery: 'Manana ianao. Mamerina ny mpilalaonao io raha very ny fitaovana rehetra.',
  makeRecovery: 'Hamorona kaody famerenana',
  replaceRecovery: 'Soloy ny kaody famerenana',
  replaceLead: 'Tsy handeha intsony ny kaody anananao izao.',
  mayBeReplaced: 'Mety tsy mandeha intsony ny kaodinao taloha.',
  keepIt:
    'Atontay na soraty, fa izao ihany izy no aseho. Afaka milalao amin’ny anaranao izay manana azy.',
  recoversLittle:
    'Mamerina ny anaranao sy ny naotinao izy. Ho an’ny lalao sy ny fandrosoana, alefaso ny fampitoviana.',
  print: 'Atontay',
  saveFile: 'Tehirizo',
  keptIt: 'Voatahiriko',
  sheetTitle: (name: string) => `Fanorona: kaody famerenan’i ${name}`,
  sheetSteps: (address: string) =>
    `Sokafy ny ${address} ary fidio Ianao, Mpilalao, Hiditra amin’ny kaody. Tsy mampaninona ny sora-baventy sy ny elanelana. Tehirizo tsara ity: afaka milalao amin’ny anaranao izay manana ny kaody.`,
  held: 'Izay tehirizin’ny tranonkala',
  heldLead:
    'Ny anaranao, ny fitaovanao, ny naotinao, ny lalaonao an-tserasera, ny ao amin’ny Lapan-daza, ary izay rehetra nampitovinao.',
  download: 'Alaivo',
  downloading: 'Maka…',
  delete: 'Fafao ny mpilalaoko',
  deleteTitle: (name: string) => `Fafana amin’ity tranonkala ity ve i ${name}?`,
  deleteLead:
    'Miala amin’ny lalao sy ny lisitra ny anaranao. Voafafa ny naotinao, ny ao amin’ny Lapan-daza ary ny kopia nampitovina, ary resy ianao amin’ny lalao an-tserasera mbola mandeha. Voafafa koa ny fanangonana navoakanao, sy ny kilasinao mbamin’ny asan’ny mpianatra.',
  deleteKeeps:
    'Mitazona ny vokany ny mpifanandrina aminao. Mitazona ny lalao sy ny fandrosoana ny fitaovanao.',
  sure: 'Fantatro fa tsy azo averina izany',
  deleteIt: 'Fafao',
  deleted:
    'Voafafa tamin’ity tranonkala ity ny mpilalaonao. Mbola eto amin’ity fitaovana ity ny lalao sy ny fandrosoanao.',
  tooManyGuesses: (seconds: number) =>
    `Be loatra ny kaody diso nandramana. Andramo indray afaka ${seconds} segondra.`,
  faults: {
    malformed: `Isa ${SHORT_CODE_DIGITS} ny kaody. Litera sy isa ${RECOVERY_CODE_LETTERS} ny kaody famerenana.`,
    wrong_code:
      'Diso io kaody io, na tsy mandeha intsony. Hamarino, na mamorona vaovao amin’ny fitaovanao iray hafa.',
    full: `Fitaovana ${MAX_DEVICES} no farany betsaka ho an’ny mpilalao. Sakano aloha ny iray.`,
    address_limit:
      'Be loatra ny fitaovana niditra avy amin’ny tambajotranao. Andramo indray afaka iray minitra.',
  },
};
