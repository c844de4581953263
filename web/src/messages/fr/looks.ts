export const looks = {
  title: 'Plateaux et pions',
  names: {
    wood: 'Bois sculpté',
    sand: 'Graines sur le sable',
    rock: 'Gravé dans le roc',
    raffia: 'Raphia et corne',
    lagoon: 'Coquillages du lagon',
    inlay: 'Marqueterie et gemmes',
  },
  owners: {
    sand: 'le Poussin',
    rock: 'le Tenrec',
    raffia: 'le Lémurien',
    lagoon: 'le Caméléon',
    inlay: 'le Maître',
  },
  toEarn: (owner: string) => `Battez ${owner}`,
  earned: (owner: string) => `Vous avez battu ${owner}`,
  always: 'Toujours à vous',
  how: 'Seule une victoire sans aide compte.',
};
