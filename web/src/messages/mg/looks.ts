export const looks = {
  title: 'Fafana sy vato',
  names: {
    wood: 'Hazo voasokitra',
    sand: 'Voa ambony fasika',
    rock: 'Sokitra amin’ny vato',
    raffia: 'Rofia sy tandroka',
    lagoon: 'Akorandriaka',
    inlay: 'Hazo sy vatosoa',
  },
  owners: {
    sand: 'ny Akoho',
    rock: 'ny Trandraka',
    raffia: 'ny Gidro',
    lagoon: 'ny Tanalahy',
    inlay: 'ny Kalaza',
  },
  toEarn: (owner: string) => `Reseo ${owner}`,
  earned: (owner: string) => `Resinao ${owner}`,
  always: 'Anao foana',
  how: 'Ny fandresena tsy nisy fanampiana ihany no isaina.',
};
