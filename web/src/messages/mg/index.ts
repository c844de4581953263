// The Malagasy catalogue, model-translated. This part loads first.
import type { Messages } from '..';
import { date, LANGUAGE, percent } from './format';
import * as game from './game';
import * as hall from './hall';
import * as introduction from './introduction';

export const messages: Messages = {
  language: LANGUAGE,
  title: 'Fanorona',
  description:
    'Milalaova fanorona, lalaom-pirenena malagasy, amin’ny solosaina mihamahay isaky ny resinao.',
  loading: 'Alahatra ny vato…',
  outdated:
    'Tranainy loatra ho an’ny lalao ity navigatera ity. Havaozy izy, na mampiasà hafa: Chrome 93, Firefox 98, Safari 15.4 na vaovao kokoa.',
  scriptFailed: 'Mila JavaScript ny lalao, ary tsy nisokatra. Jereo ny aterineto, dia havaozy.',
  gameFailed:
    'Tsy nisokatra ny lalao. Jereo ny aterineto, sy raha manaiky WebAssembly ny navigatera. Tsy voakitika ny lalao voatahirinao.',
  studyUnreachable:
    'Mbola tsy ato amin’ny fitaovana ity fizarana ity. Hisokatra izy rehefa misy aterineto.',
  studyFailed: 'Tsy tafiditra ity fizarana ity. Tsy simba ny lalaonao.',
  screens: {
    game: 'Lalao andiany',
    intro: 'Fampidirana',
    warmup: 'Fanafanana tena',
    guide: 'Torolalana',
    daily: 'Fanamby isan’andro',
    hall: 'Lapan-daza',
    watch: 'Mijery andiany',
    learn: 'Hianatra',
    study: 'Handalina',
    you: 'Ianao',
    practise: 'Fanazarana',
    play: 'Hilalao',
    analyse: 'Fandinihana',
    edit: 'Manova toe-bato',
    collection: 'Fanangonana',
    shared: 'Fanangonana',
    review: 'Jery todika',
    lessons: 'Lesona',
    puzzles: 'Ankamantatra',
    online: 'Milalao an-tserasera',
    club: 'Takarivan’ny klioba',
    link: 'Milalao amin’ny rohy',
    explore: 'Fanombohana',
    player: 'Mpilalao',
    projector: 'Projecteur',
    ranking: 'Filaharana',
    run: 'Hanova',
  },
  yourTurn: 'Anjaranao',
  challenged: 'Misy fihantsiana',
  openUnframed: 'Milalao amin’ny takelaka vaovao',
  chooseLanguage: 'Fiteny',
  install: 'Apetraho amin’ity fitaovana ity ny Fanorona',
  tournament: 'Fifaninanana',
  takeItWithYou: 'Ento miaraka aminao',
  export: 'Avoahy',
  import: 'Ampidiro',
  new: 'Vaovao',
  play: 'Hilalao',
  cancel: 'Aoka',
  dismiss: 'Akatony',
  download: 'Ampidino',
  reload: 'Havaozy',
  mute: 'Vonoy ny feo',
  unmute: 'Alefaso ny feo',
  notices: {
    runNotKept:
      'Tsy voatahiry ity lalao ity: feno na voasakana ny fitehirizana. Tsy hitohy izy raha miala ianao, ka tehirizo na ampidino aloha ny fandresena.',
    runEnded: 'Tapitra tamin’ny fitaovanao hafa ny andianao, ka tapitra koa eto.',
    notKept: 'Tsy voatahiry ny fanovana farany nataonao: feno na voasakana ny fitehirizana.',
    damaged: 'Nisy tahiry simba, ka natokana.',
    newer: 'Misy tahiry avy amin’ny kinova vaovao kokoa, ka tsy nokitihina.',
    playerNotKept:
      'Tsy voatahirin’ity fitaovana ity ny mpilalaonao: feno na voasakana ny fitehirizany.',
    nameRefused: 'Tsy neken’ity tranonkala ity ny anaranao. Misafidiana hafa ao amin’ny Ianao.',
    otherPlayer: 'Olon-kafa no milalao amin’ity fitaovana ity izao.',
    localLink: 'Amin’ity solosaina ity ihany no misokatra io rohy io.',
    noWorker: 'Tsy nandeha ny asa ambadiky ny solosaina. Tsy miova anefa ny filalaony.',
    noMaster: 'Tsy nandeha ny asa ambadiky ny kalaza. Havaozy ny pejy.',
    noLanguage: 'Tsy nisokatra io fiteny io. Mila aterineto izy amin’ny voalohany.',
    fileKeepsNothing:
      'Tsy mitahiry na inona na inona ho an’ity rakitra ity ny navigatera. Avoahy ny fandrosoanao alohan’ny hanakatonana azy.',
    fileMayForget: 'Mety hohadinoin’ny navigatera ny fandrosoanao rehefa mikatona izy.',
    fileIsNew: 'Efa nilalao? Azonao entina eto ny fandrosoanao.',
    update: 'Misy kinova vaovao.',
  },
  date,
  percent,
  ...game,
  ...introduction,
  ...hall,
};
