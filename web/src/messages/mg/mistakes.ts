const inDays = (days: number) => (days === 1 ? 'rahampitso' : `afaka ${days} andro`);

export const mistakes = {
  title: 'Ny hadisoanao',
  due: (count: number) => `Fandeha ${count} hahitsy`,
  task: (turn: string) => `Nanao ${turn} ianao teto. Mitadiava tsara kokoa.`,
  comesBack: (days: number) => `Hiverina ${inDays(days)} ity.`,
  known: 'Eny! Hainao izao ity.',
  seeGame: 'Hijery ny lalao',
  finish: 'Vita',
  doneForToday: 'Izay no ho an’ny anio.',
  nextComesBack: (days: number) => `Hiverina ${inDays(days)} ny manaraka.`,
  knownOf: (known: number, tried: number) => `Hainao ny ${known} amin’ny ${tried} nandramanao.`,
  costsMost: 'Izay tena mampatiantoka anao',
  evidence: (count: number, games: number) =>
    `Hadisoana ${count} tamin’ny lalao ${games} vao haingana`,
  lesson: 'Lesona',
  weaknesses: {
    openRuns: 'Mamela vato ho lany',
    longChains: 'Manalava rojo loatra',
    smallCaptures: 'Tsy mahita hanina betsaka kokoa',
    exchanges: 'Maty antoka amin’ny fifampihinanana',
    room: 'Resy amin’ny dingana azo antoka',
    missedWins: 'Mamela fandresena handalo',
    allowedWins: 'Mamela ny mpifanandrina handresy',
    count: 'Resy amin’ny fanisana farany',
  },
};
