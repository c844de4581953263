import type { Side } from '../../terms';
import { sides } from './coach';

const chapters = (count: number) => `toko ${count}`;

export const drawing = {
  draw: 'Hanoritra',
  how: 'Sintony ho zana-tsipìka, na tsindrio indroa ny teboka. Avereno raha hamafa.',
  from: (point: string) => `Tsindrio ny fiafaran’ny zana-tsipìka, na ${point} indray hanamarihana.`,
  pens: {
    G: 'Maitso: tsipika sy boribory',
    R: 'Mena: tsipika tapaka sy lakroa',
    B: 'Manga: teboka sy efamira',
    Y: 'Mavo: loha roa sy telozoro',
  },
  arrows: {
    G: 'Zana-tsipìka maitso',
    R: 'Zana-tsipìka mena',
    B: 'Zana-tsipìka manga',
    Y: 'Zana-tsipìka mavo',
  },
  figures: { G: 'Boribory maitso', R: 'Lakroa mena', B: 'Efamira manga', Y: 'Telozoro mavo' },
  arrow: (name: string, from: string, to: string) => `${name} avy amin’ny ${from} mankany ${to}.`,
  figure: (name: string, point: string) => `${name} eo amin’ny ${point}.`,
  clear: 'Fafao daholo',
  done: 'Vita',
};

export const collection = {
  shelf: 'Ny fanangonanao sy ny fafanao',
  invitation: 'Alaharo ny lalao, ny toe-bato ary ny fanazaran-tena, hotehirizina na hampitaina.',
  fresh: 'Fanangonana vaovao',
  title: 'Lohateny',
  titled: (title: string) => title || 'Fanangonana tsy misy lohateny',
  make: 'Amboary',
  rename: 'Ovay ny anarana',
  save: 'Tehirizo',
  chapters,
  by: (author: string) => `Nataon’i ${author}`,
  isPublished: 'Navoaka',
  solved: (done: number, of: number) => `${done} amin’ny ${of} voavaha`,
  read: (done: number, of: number) => `${done} amin’ny ${of} voavaky`,
  empty: 'Mbola tsy misy toko. Ny toko dia lalao na toe-bato iray, miaraka amin’ny fanamarihanao.',
  begin: 'Atombohy',
  goOn: 'Tohizo',
  saveFile: 'Tehirizo ho rakitra',
  copy: 'Adikao ho ahy',
  remove: 'Fafao ny fanangonana',
  removeTitle: (title: string) => `Hofafana ve ny “${title}”?`,
  removeLead: (count: number) => `Misy ${chapters(count)} izy. Tsy azo averina izany.`,
  removeLink: 'Tsy handeha intsony ny rohiny.',
  linkStays: 'Voasakana ity fitaovana ity, ka tsy afaka manaisotra ny rohy.',
  removeIt: 'Fafao',
  forget: 'Esory amin’ny lisitro',
  notHere: 'Tsy ato amin’ity fitaovana ity io fanangonana io.',
  gone: 'Tsy misy fanangonana amin’ity rohy ity. Mety nesorina izy.',
  needsServer: 'Tsy manana mpizara hakana azy ity dikan’ny lalao ity. Angataho ny rakitra.',
  fetching: 'Alaina ny fanangonana…',
  again: 'Andramo indray',
  keptCopy: 'Tsy namaly ny mpizara, ka ny dika efa nanananao ity.',
  broughtCopy: 'Tsy misy azy ity tranonkala ity, ka ny dika nentinao ity.',
  notWritten: (cause: string) => `Tsy nisy rakitra natao: ${cause}.`,
};

export const chapter = {
  numbered: (number: number) => `Toko ${number}`,
  place: (number: number, of: number) => `${number} amin’ny ${of}`,
  turns: (count: number) => `fandeha ${count}`,
  exercise: (side: Side) => `Fanazaran-tena ho an’ny ${sides[side]}`,
  isSolved: 'Voavaha',
  isRead: 'Voavaky',
  contents: 'Ny toko rehetra',
  next: 'Toko manaraka',
  previous: 'Toko teo aloha',
  readOn: 'Araho amin’ny zana-tsipìka ny fandeha.',
  ends: 'Eto no mifarana ny toko.',
  variationEnds: 'Eto no mifarana ity sampana ity.',
  options: (name: string) => `Ovay: ${name}`,
  name: 'Anaran’ny toko',
  solver: 'Fanazaran-tena ho an’ny',
  nobody: 'Tsy misy',
  solverNote: 'Ny tohiny fototra no valiny. Marina koa ny sampana misy marika ! na !!.',
  noAnswer: (side: Side) =>
    `Alefaso aloha ny valin’ny ${sides[side]}. Mandra-pahatongan’izay dia vakina fotsiny izy.`,
  side: 'Jerena avy any amin’ny',
  earlier: 'Akaro',
  later: 'Ampidino',
  edit: 'Ovay eo amin’ny fafana',
  remove: 'Fafao ny toko',
  endHere: 'Farano eto ny toko',
  task: (side: Side) => `Tadiavo ny fandehan’ny ${sides[side]}.`,
  astray: 'Tsy izay no valiny.',
  praise: 'Voavaha.',
  copied: (minutes: number) =>
    `Izay no valiny. Mba hisaina, tadiavo irery indray afaka ${minutes} minitra.`,
  notes: 'Vakio',
  solve: 'Vahao',
};

export const adding = {
  chapter: 'Hanampy toko',
  toCollection: 'Ampio amin’ny fanangonana',
  which: 'Fanangonana',
  newTitle: 'Lohatenin’ny fanangonana vaovao',
  part: 'Izay ampiana',
  parts: { whole: 'Izy rehetra', onward: 'Manomboka eto', position: 'Ity toe-bato ity' },
  add: 'Ampio',
  kept: 'Na misafidiana amin’ny fafanao sy ny lalaonao',
  more: 'Asehoy ny hafa',
  full: (most: number) => `Toko ${most} farafahabetsany no zakan’ny fanangonana.`,
  tooMany: (count: number, room: number) =>
    `misy lalao ${count} izy, nefa ${room} ihany no omby ao amin’ny fanangonana`,
  openAll: (count: number) => `Sokafy ho fanangonana izy ${count}`,
};

export const versions = {
  title: 'Dika hafa',
  lead: (title: string, own: number, brought: number) =>
    `Efa manana “${title}” ianao, misy ${chapters(own)}. Dika hafa ity rakitra ity, misy ${chapters(brought)}.`,
  cost: 'Raha soloina dia voatahiry ny efa voavahanao, fa very kosa ny fanovana nataonao.',
  both: 'Tazony izy roa',
  replace: 'Soloy ny ahy',
};

export const publishing = {
  publish: 'Avoahy',
  link: 'Ny rohiny',
  title: 'Avoahy amin’ny rohy',
  lead: 'Afaka mamaky azy, miaraka amin’ny anaranao, izay manana ny rohy. Tsy ao anaty lisitra izy, ary azonao havaozina na esorina.',
  names: (list: string) => `Miseho ao amin’ny lalaony koa ireto anarana ireto: ${list}.`,
  noNames:
    'Tsy asiana ny anaran’ny mpilalao, satria mety ho mpianatra izy ireo. Hamarino fa tsy misy anarana mpianatra ny lohateny sy ny fanamarihanao.',
  asking: 'Jerena ny rohy…',
  states: {
    current: 'Mampiseho ny fanangonana araka ny izy ankehitriny ny rohy.',
    different: 'Hafa noho ny ato no asehon’ny rohy.',
    down: 'Tsy mampiseho na inona na inona ny rohy izao. Nesorina tamin’ny fitaovana hafa izy, na nafenin’ny mpitantana.',
    unknown: 'Tsy nolazain’ny mpizara izay asehon’ny rohy izao.',
  },
  update: 'Havaozy ny rohy',
  withdraw: 'Esory',
  withdrawLead:
    'Tsy handeha intsony mihitsy ny rohy. Mijanona ho azy ny rakitra sy ny dika nataon’ny olona.',
  setAsWork: (classes: string) =>
    `Nomena ho asan’ny ${classes} izy. Tsy ho afaka hanokatra azy intsony ireo mpianatra ireo.`,
  withdrawn: 'Voaesotra. Tsy mandeha intsony ny rohy.',
  tooLarge: (kibibytes: number) =>
    `Lava loatra ka tsy azo avoaka: ${kibibytes} KiB no fetra. Zarao izy, na ampitao ny rakitra.`,
  faults: {
    hidden: 'Nafenin’ny mpitantana ity fanangonana ity, ka tsy azo havaozina.',
    refused_word: 'Misy teny tsy eken’ity tranonkala ity ao.',
    full: 'Tsy misy toerana hamoahana azy. Esory aloha ny fanangonana hafa iray.',
    invalid_record: 'Tsy voavaky ny firaketany.',
  },
};
