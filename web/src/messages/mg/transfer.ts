const counted = (noun: string) => (count: number) => `${noun} ${count}`;

/** By the name of a kind of document. */
const kinds: Record<string, (count: number) => string> = {
  game: counted('lalao'),
  board: counted('fandinihana'),
  hall: counted('andiany voatahiry'),
  run: counted('andiany'),
  'run-result': counted('lalao amin’ny andiany'),
  daily: counted('vokatra isan’andro'),
  lesson: counted('lesona'),
  puzzle: counted('olana'),
  mistake: counted('hadisoana nandramana'),
  card: counted('toerana fanombohana'),
  level: counted('ambaratonga resy'),
  day: counted('andro nilalaovana'),
  rules: counted('karazan-dalao nolalaovina'),
  seat: counted('toerana an-tserasera'),
  club: counted('klioba'),
  class: () => 'ny asa nomena ny kilasinao',
  'mistake-count': counted('fanisana hadisoana'),
  profile: () => 'ny anaranao sy ny andianao ambony indrindra',
  choices: () => 'ny safidinao amin’ny lalao vaovao',
};

export const transfer = {
  export: 'Avoahy daholo',
  import: 'Ampidiro',
  kinds,
  broughtIn: (list: string) => `Tafiditra: ${list}.`,
  nothingNew: 'Tsy nisy vaovao tao.',
  runWaits: 'Misy andiany hafa ao. Raha hanohy azy, ampidiro indray rehefa nanomboka vaovao ianao.',
  notStored: 'Tsy voatahiry daholo: feno na voasakana ny fitehirizana.',
  leftOut: (count: number, first: string) => `${count} no tsy tafiditra, toy ny ${first}.`,
  notImported: (cause: string) => `Tsy nisy tafiditra: ${cause}.`,
  faults: {
    tooLarge: (mebibytes: number) => `${mebibytes} MiB raha be ny tahiry navoaka`,
    foreign: 'tsy tantara navoaka ity. Ao amin’ny Fandinihana no sokafana ny firaketana tokana',
    newer: 'avy amin’ny kinova vaovao kokoa ity tahiry ity',
    cutShort: 'tapaka na simba ity rakitra navoaka ity. Avoahy indray, na adikao indray',
    entry: (number: number, cause: string) => `laharana ${number}: ${cause}`,
    progress: 'ny firaketana ny fandrosoanao, izay simba',
    unknown: 'avy amin’ny kinova vaovao kokoa izy',
    incomplete: 'tsy feno izy',
    unfinished: 'mbola tsy tapitra ny lalao',
  },
};
