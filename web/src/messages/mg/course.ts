export const course = {
  title: 'Ny fandresenao dimy voalohany',
  openings: {
    'first-win': {
      title: 'Fandresena voalohany',
      idea: 'Amin’ny andiany 0, haniny izay hitany. Avelao, dia valio.',
    },
    'second-win': {
      title: 'Fandresena faharoa',
      idea: 'Amin’ny andiany 1, omeo vato izy mandra-pilahatry ny azy.',
    },
    'third-win': {
      title: 'Fahatelo sy fahefatra',
      idea: 'Amin’ny andiany 2 sy 3, mifanakaloza mandra-pahatery azy.',
    },
    'fifth-win': {
      title: 'Fahadimy sy ny manaraka',
      idea: 'Manomboka amin’ny andiany 4, latsaka amin’ny rojo lava izy.',
    },
  },
  line: (line: number, lines: number) => `Lalana ${line}/${lines}`,
  otherReply: 'Hafa indray no havaliny izao.',
  recall: 'Efa nianaranao ity lalana ity. Lalaovy tsianjery.',
  astray: 'Tsy izay no fandeha amin’ity lalana ity.',
  ahead: (white: number, black: number) =>
    `Mitarika vato ${white} noho ${black} ianao, ary azonao antoka ny handresy.`,
  finish: 'Farano',
};

export const practice = {
  title: (streak: number) => `Fanazarana ${streak}`,
  lead: 'Milalaova amin’ny tena solosainan’ny andiany, amin’izay andiany tianao, misy famerenana sy hevitra. Tsy isaina izany.',
  badStreak: (most: number) => `Isa feno 0 ka hatramin’ny ${most} ny andiany.`,
  houseOnly: 'Ny fitsipiky ny lalao andiany ihany no lalaovin’io solosaina io.',
  taught: (turn: string) => `${turn} no ampianarin’ny lesona.`,
  forReal: 'Hilalao andiany',
};

export const afterLoss = {
  turned: (move: number) => `Tamin’ny fandehanao faha-${move} no nivadika ny lalao.`,
  replay: 'Avereno manomboka eo',
  lesson: (title: string) => `Lesona: ${title}`,
  faults: {
    runOpen: (move: number) => `Namela vato hohanina ny fandehanao faha-${move}.`,
    tooFar: (move: number) => `Lasa lavitra loatra ny rojonao tamin’ny faha-${move}.`,
    tooSoon: (move: number) => `Nijanona aloha loatra ny rojonao tamin’ny faha-${move}.`,
    missedCapture: (move: number) => `Nisy azo hanina betsaka kokoa tamin’ny faha-${move}.`,
    forcedCapture: (move: number) => `Nanery anao hihinana ka maty antoka ny fandeha faha-${move}.`,
    stepLimit: (move: number) => `Nahavery ny fanisana farany ny fandehanao faha-${move}.`,
  },
  gentler: 'Sarotra io mpifanandrina io. Misy malefaka kokoa.',
  play: (level: string) => `Hilalao: ${level}`,
};
