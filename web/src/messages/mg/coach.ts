import type { Grade, Side, Theme, Threat } from '../../terms';
import { NUMBERS } from './format';
import { pathLessons } from './path-lessons';
import { list } from './reasons';

export { hints, reasons } from './reasons';

export const sides: Record<Side, string> = { white: 'Fotsy', black: 'Mainty' };

export const chances = (share: number) =>
  (share / 1000).toLocaleString(NUMBERS, { style: 'percent' });

export const threats = {
  show: 'Asehoy ny loza',
  now: (count: number) =>
    count === 0 ? 'Tsy misy vato tandindomin-doza.' : `Vato ${count} no tandindomin-doza.`,
  after: (count: number) =>
    count === 0
      ? 'Tsy hisy azo hanina aorian’io.'
      : `Vato ${count} no ho tandindomin-doza aorian’io.`,
  each: ({ stones: taken, turn }: Threat) => `Mihinana ${list(taken)} ny ${turn}.`,
  play: 'Alefaso',
  back: 'Hiverina',
};

export const exercise = {
  marking: 'Andeha hojerena…',
  onward: 'Marina. Tohizo.',
  again: 'Avereno',
  showAnswer: 'Asehoy ny valiny',
  answerIs: (turn: string) => `Ataovy ny ${turn}.`,
  good: 'Tsara, fa tsy ny tsara indrindra.',
  next: 'Manaraka',
};

export const grades: Record<Grade, string> = {
  sound: 'Tsara',
  inaccuracy: 'Kilema',
  mistake: 'Hadisoana',
  blunder: 'Hadisoana be',
};

export const review = {
  nothing:
    'Tsy misy lalao hanaovana jery todika. Mamità iray, na manokafa iray ao amin’ny tantara.',
  progress: (done: number, turns: number) => `Mijery ny fandeha ${done} amin’ny ${turns}…`,
  graph: 'Ny vintan’ny Fotsy handresy, isaky ny fandeha',
  accuracy: (percent: string) => `marina ${percent}`,
  counts: { inaccuracy: 'Kilema', mistake: 'Hadisoana', blunder: 'Hadisoana be' },
  turningPoint: 'Fihodinan’ny lalao',
  start: 'Ny fiandohana.',
  flawless: 'Samy tsy nanao diso ny roa tonta.',
  forced: 'Io ihany no fandeha azo natao.',
  standing: (side: Side, share: string) => `${share} ny vintan’ny ${sides[side]}.`,
  drop: (side: Side, before: string, after: string) =>
    `Midina avy amin’ny ${before} ho ${after} ny vintan’ny ${sides[side]}.`,
  exact: 'Voaporofo izany.',
  compare: (turn: string) => `Tsara kokoa ny ${turn}. Araho ireo tohiny roa mba hampitahana azy.`,
  lines: { label: 'Tohiny aseho', line: 'Natao', bestLine: 'Tsara kokoa' },
  previousFault: 'Hadisoana teo aloha',
  nextFault: 'Hadisoana manaraka',
  retry: {
    title: (number: number, count: number) => `Hadisoana ${number} amin’ny ${count}`,
    task: (side: Side, turn: string) => `Nanao ${turn} ny ${sides[side]}. Mitadiava tsara kokoa.`,
    solved: 'Eny: saika mitovy amin’ny tsara indrindra izany.',
    skip: 'Dingano',
    finish: 'Hiverina amin’ny jery todika',
  },
};

export const lessons = {
  done: 'Vita',
  nextLesson: 'Lesona manaraka',
  refused: {
    mustCapture: 'Izay indrindra: lavina izy. Mihinàna izao amin’ny vato voafaritra.',
    mustFeed: 'Izay indrindra: lavina izy. Mamindrà izao amin’izay azon’ny Mainty ihinanana.',
  },
  texts: {
    ...pathLessons,
    points: {
      title: 'Lakabe sy teboka malemy',
      tasks: [
        [
          'Eo amin’ny teboka malemy misy tsipika efatra ny vatonao. Afindrao amin’ny teboka akaiky izy.',
          'Lakabe ity. Manana zotra valo izy noho ny tsipika mitongilana.',
        ],
        [
          'Avy eo amin’ity lakabe ity, mifindrà mivantana ho amin’ny lakabe hafa.',
          'Mitazona anao amin’ny lakabe ny tsipika mitongilana: eo no be zotra amelezana na andosirana.',
        ],
      ],
    },
    approach: {
      title: 'Manindrona',
      tasks: [
        [
          'Manatòna mahitsy ireo vato mainty mba hihinana azy: manindrona izany.',
          'Lany ny andalana tsy tapaka manontolo. Voaro ny vato ao ankoatry ny banga.',
        ],
        [
          'Misy andalana koa amin’ny tsipika mitongilana. Mihinàna vato 3 amin’ny dingana iray.',
          'Isaky ny tsipika, mitadiava andalana misy teboka banga eo alohany.',
        ],
      ],
    },
    withdrawal: {
      title: 'Misintona',
      tasks: [
        [
          'Mialà mahitsy amin’ireo vato mainty mba hihinana azy: misintona izany.',
          'Toa mihemotra ianao, nefa mihinana ilay andalana nifanila taminao.',
        ],
        [
          'Tadiavo ny dingana misintona mihinana 3.',
          'Efa loza ny vato mifanila amin’ny andalana, raha misy banga ao aoriany.',
        ],
      ],
    },
    choosing: {
      title: 'Manindrona sa misintona?',
      tasks: [
        [
          'Afaka mihinana amin’ny fomba roa ity dingana ity, ka tsy maintsy mifidy ianao. Mihinàna 3.',
          'Ny andalana teo aloha no lava kokoa teto.',
        ],
        ['Manisà vao mifidy. Mihinàna 4.', 'Ny andalana ao aorianao no mora hadino kokoa.'],
      ],
    },
    compulsory: {
      title: 'Tsy maintsy mihinana',
      tasks: [
        [
          'Andramo ny manao paika: lavina izy raha mbola misy vato afaka mihinana. Mihinàna avy eo.',
          'Rehefa tsy misy hohanina ihany vao mahazo manao paika.',
        ],
        [
          'Tsy maintsy mihinana ianao, fa anao ny safidy. Mihinàna ka aza asiana hohanin’ny Mainty.',
          'Alohan’ny hihinanana, jereo izay hipetrahan’ny vatonao.',
        ],
      ],
    },
    chains: {
      title: 'Ny rojo sy ny fetrany',
      tasks: [
        [
          'Afaka mihinana indray ny vato avy nihinana. Mihinàna 4 amin’ny fandeha iray.',
          'Rojo izany: nihinana ny dingana rehetra, samy tamin’ny zotra vaovao.',
        ],
        [
          'Tsy mahazo mamerina zotra na miverina amin’ny teboka iray ny rojo. Lanio izy 5.',
          'Zava-dehibe ny filaharana. Amin’ny lalao nentin-drazana, ny zotra farany ihany no mihidy.',
        ],
      ],
    },
    stopping: {
      title: 'Mijanona aloha',
      tasks: [
        [
          'Azo ajanona isaky ny dingana ny rojo. Mihinàna, ary aza asiana hohanin’ny Mainty.',
          'Raha nihinana iray fanampiny ianao, dia ho lany ny anao telo.',
        ],
        [
          'Tadiavo ny hany toerana azo antoka hijanonan’ity rojo ity.',
          'Samy ratsy ny aloha loatra sy ny lavitra loatra. Jereo ny teboka tsirairay vao miala eo.',
        ],
      ],
    },
    rows: {
      title: 'Manapaka andalana',
      tasks: [
        [
          'Mikasa hisintona sy handany ny andalanao ny Mainty. Mifindrà mba ho 1 raha be no lany.',
          'Manapaka andalana ny banga. Lany tsirairay ny vato misy banga manelanelana.',
        ],
        [
          'Tadiavo aloha ny loza. Dia mifindrà mba ho 1 raha be no lany.',
          'Tapaho eo akaikin’ny vato mandrahona azy ny andalana.',
        ],
      ],
    },
    sacrifice: {
      title: 'Mahafoy vato',
      tasks: [
        [
          'Tsy maintsy mihinana koa ny Mainty. Manolora vato, dia mandrese amin’ny fandeha manaraka.',
          'Nahafoy vato ianao, ka ianao no nifidy izay nipetrahan’ny an’ny Mainty.',
        ],
        [
          'Hihinana ny g1 ny Mainty. Avelao izy, ary miomàna. Mandrese amin’ny fandeha manaraka.',
          'Vato iray no nafoy, telo no nohanina.',
        ],
      ],
    },
    bait: {
      title: 'Manjono ny solosaina',
      tasks: [
        [
          'Tsy manapaka rojo ny solosaina amin’ny andiany. Taomy ho lavitra izy, dia mandrese avy eo.',
          'Afaka nijanona soa aman-tsara izy, saingy haniny foana ny vato farany atolotra.',
        ],
        [
          'Manaova jono vato roa mitarika ho amin’ny tsipikanao. Mandrese amin’ny fandeha manaraka.',
          'Mety amin’ny andiany rehetra izany. Tsy ho voajono kosa ny kalaza amin’ny lalao malalaka.',
        ],
      ],
    },
    lead: {
      title: 'Mitazona tombony',
      tasks: [
        [
          'Dingana faha-298 izao. Mandresy ny be vato amin’ny faha-300. Tazony ny tombony.',
          'Dingana iray sisa ny an’ny Mainty, ary tsy nisy hohaniny. Mandresy 3 noho 2 ianao.',
        ],
        [
          'Dingana efatra sisa, ary mihoatra iray ianao. Arovy ny vato rehetra hatramin’ny faha-300.',
          'Raha mitarika amin’ny farany ianao, tsy mila mihinana: ampy ny dingana azo antoka.',
        ],
      ],
    },
    finishing: {
      title: 'Mamarana lalao efa azo',
      tasks: [
        [
          'Tsy maintsy mifindra ny vato tokana. Ataovy izay hahalany azy na aiza na aiza alehany, dia mandrese.',
          'Tsy mila enjehina ny vato farany. Esory ny dingana azo antoka, dia manatona anao izy.',
        ],
        [
          'Mitarika lavitra ianao, ka afaka mahafoy vato. Manomeza iray, dia mandrese amin’ny manaraka.',
          'Raha mitarika ianao, mora ny vato omena hitarihana ny sisa ho eo amin’ny tsipikanao.',
        ],
      ],
    },
  },
};

export const themes: Record<Theme, { name: string; note: string }> = {
  approach: { name: 'Manindrona', note: 'Manatòna andalana aloha.' },
  withdrawal: { name: 'Misintona', note: 'Mialà amin’ny andalana aloha.' },
  longChain: { name: 'Rojo lava', note: 'Dingana efatra na mihoatra.' },
  stopEarly: { name: 'Mijanona aloha', note: 'Azo tohizana ny rojo, nefa tsy tokony.' },
  sacrifice: { name: 'Mahafoy vato', note: 'Manomeza vato, hahazoana betsaka kokoa.' },
  quietMove: { name: 'Paika', note: 'Paika mahazo vato any aoriana.' },
  trap: { name: 'Fandrika', note: 'Ny mihinana be indrindra no diso.' },
  endgame: { name: 'Famaranana', note: 'Vato fito na latsaka.' },
};

export const puzzles = {
  daily: 'Ankamantatra anio',
  dailyNote: {
    untried: 'Mitovy ho an’ny rehetra anio.',
    solved: 'Vita ny anio.',
    missed: 'Mbola tsy voavaha.',
  },
  rated: 'Araka ny naotinao',
  yourRating: (rating: number) => `${rating} ny naotinao`,
  tried: (done: number, count: number) => `${done} amin’ny ${count} no nandramana`,
  missed: 'Ireo tsy voavaha',
  missedNote: (count: number) => `${count} no handramana indray`,
  anyRules: 'Izy roa',
  themesAndRules: 'Lohahevitra sy fitsipika',
  unknown: 'Tsy misy io ankamantatra io.',
  task: 'Anjaran’ny Fotsy. Tadiavo ny fandeha tsara indrindra.',
  returning: 'Tsy voavahanao ity teo aloha. Tadiavo ny fandeha tsara indrindra.',
  solved: 'Voavaha!',
  solvedBefore: 'Efa voavahanao ity.',
  finished: 'Izay no valiny. Hiverina any aoriana ity.',
  rating: (rating: number) => `Naoty ${rating}`,
  difficulty: (rating: number) => `Hasarotana tombanana ${rating}`,
};
