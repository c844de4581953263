export const pupil = {
  cardTitle: 'Midira amin’ny karatrao',
  code: 'Kaody eo amin’ny karatrao',
  signIn: 'Hiditra',
  noCard: 'Hilalao tsy misy karatra',
  back: 'Hiverina any an-dakilasy',
  seating: (name: string) => `Tonga soa, ${name}. Andraso kely…`,
  cardFaults: {
    malformed: 'Litera sy isa folo ny kaodin’ny karatra. Hamarino raha voasoratra daholo.',
    wrong_code:
      'Tsy misy karatra manana io kaody io. Hamarino ny litera tsirairay. Raha nosoloina ny karatrao, ampiasao ilay vaovao.',
    full: 'Be loatra ny fitaovana mampiasa ny karatrao. Mangataha vaovao amin’ny mpampianatra.',
  },
  full: (most: number) =>
    `Efa misy mpilalao ${most} ity fitaovana ity, ary tsy misy azo esorina tsy misy very. Mampiasà hafa, na anontanio ny mpampianatra.`,
  seesTitle: 'Izay hitan’ny mpampianatra',
  notice: [
    'Hitan’ny mpampianatra ny fotoana maha eto anao, ny vitanao amin’ny asa nomena, ny karazana hadisoana ataonao, ary ny lalaonao amin’ny fifaninanan’ny kilasy.',
    'Ny kilasinao ihany no mahita ny anaranao. Tehirizina ao amin’ny solosain’ity tranonkala ity ny anaranao sy ny lalao ary ny fandrosoanao, ka azon’ny mpitantana azy vakiana.',
    'Afaka manova ny anaranao ny mpampianatra, manala anao amin’ny kilasy, ary manao karatra vaovao idirana amin’ny anaranao, ka mahita ny asanao rehetra.',
    'Amin’ny fitaovana iombonana, fidio ny Hiala rehefa vita. Raha tsy izany, afaka milalao amin’ny anaranao ny olona manaraka.',
  ],
  alias: (name: string) =>
    `Ny kilasinao ihany no mahita io anarana io. “${name}” no hitan’ny hafa rehetra eto.`,
  otherCard: 'Hiditra amin’ny karatra hafa',
  yourWork: 'Ny asanao',
  noWork: 'Mbola tsy nanome asa ny mpampianatra.',
  left: (count: number) => (count === 0 ? 'Tsy misy atao intsony' : `${count} sisa atao`),
  work: {
    steps: (first: string, more: number) =>
      more === 0 ? first : `${first}, sy dingana ${more} hafa`,
    puzzles: (count: number, theme: string) => `${theme}: ankamantatra ${count}`,
    animal: (name: string) => `Reseo ny ${name}`,
    unknown: 'Asa ho an’ny dika vaovao kokoa',
    unhelped: 'Mandrese tsy misy hevitra na fanafoanana.',
    soFar: (done: number, of: number) => `${done} amin’ny ${of} no vita`,
    notBegun: 'Mbola tsy natomboka',
    done: 'Vita',
  },
  pieceDone: 'Vita io asa io.',
  nextPiece: 'Manaraka',
  allDone: 'Vita daholo!',
  handedIn: 'Voarain’ny mpampianatra daholo izay vitanao.',
  unreachable: 'Tsy azo ifandraisana ny kilasy. Tohizo ihany: halefa ny asanao raha vao azo atao.',
  tournament: 'Fifaninanana',
  tournamentNote: 'Iza no mifanandrina, sy ny filaharana.',
  withdraw: 'Tsy hilalao intsony amin’ny fifaninanana',
  toTournament: 'Hiverina amin’ny fifaninanana',
  lost: {
    shutOut:
      'Tsy mandeha intsony ny karatrao. Mety nosoloin’ny mpampianatra izy, na nesoriny tao amin’ny kilasy ianao. Mbola eto amin’ity fitaovana ity ny asanao.',
    unknown:
      'Tsy fantatry ny tranonkala intsony ny karatrao. Anontanio ny mpampianatra. Mbola eto amin’ity fitaovana ity ny asanao.',
  },
  newCard: 'Hiditra amin’ny karatra vaovao',
  playOn: 'Hanohy tsy misy kilasy',
  playOnLead:
    'Mijanona eto ny lalao sy ny fandrosoanao. Miala ny asa nomena, ary tsy ho tonga any amin’ny mpampianatra izay mbola tsy naterinao.',
  leave: 'Hiala',
  leaveTitle: (name: string) => `Hiala amin’ity fitaovana ity ve ianao, ry ${name}?`,
  leaveLead: 'Alefa aloha ny asanao, vao fafana eto. Ny karatrao no mamerina azy.',
  sending: 'Mandefa ny asanao…',
  obstacles: {
    unreachable: 'Tsy lasa daholo ny asanao, satria tsy azo ifandraisana ny kilasy.',
    noRoom: 'Tsy manan-toerana ho an’ny asanao rehetra ny tranonkala. Lazao ny mpampianatra.',
    cardLost: 'Tsy mandeha intsony ny karatrao, ka mety tsy lasa ny asanao farany.',
    notStored: 'Feno ny fitehirizan’ity fitaovana ity, ka tsy lasa ny andianao.',
  },
  nothingErased: 'Tsy nisy voafafa.',
  eraseAnyway: 'Ato amiko ny rakitra: fafao eto',
  save: 'Tehirizo ny asako',
  homeTitle: 'Asa any an-trano',
  homeLead:
    'Tehirizo ny asanao, ka ento mody miaraka amin’ny rakitry ny lalao. Sokafy any ny lalao, dia fidio ny Ianao, Tantara, Ampidiro.',
  bringIn: 'Ampidiro ny asa avy any an-trano',
  handInTitle: 'Atero ny asanao',
  handInLead:
    'Tehirizo ny asanao, ka ento any an-tsekoly ny rakitra. Ampidiro any amin’ny karatrao izy, na omeo ny mpampianatra.',
  bringNew: 'Ampidiro asa vaovao',
  othersFile: (name: string) => `asan’ny mpianatra hafa io, dia i ${name}`,
  needsOwnPlayer: (name: string) =>
    `efa misy fandrosoan’olona eto, ka hifangaro amin’ny an’i ${name}. Fidio ny Ianao, Mpilalao, Hanampy mpilalao, dia ampidiro ao ny rakitra`,
  pupilsFile: (name: string) =>
    `asan’ny mpianatra io, dia i ${name}. Atero ao amin’ny pejin’ny kilasy izy`,
  nobodysFile:
    'tsy milaza ny tompony io rakitra io. Raha anao izy, ampidiro ao amin’ny Ianao, Tantara',
  imported: 'Ao amin’ny Hianatra ny asa nomena ny kilasinao.',
};
