export const looks = {
  title: 'Boards and stones',
  names: {
    wood: 'Carved wood',
    sand: 'Seeds on sand',
    rock: 'Cut in rock',
    raffia: 'Raffia and horn',
    lagoon: 'Lagoon shells',
    inlay: 'Inlay and gems',
  },
  /** The level that earns each, as it stands in the two sentences below. */
  owners: {
    sand: 'the Chick',
    rock: 'the Tenrec',
    raffia: 'the Lemur',
    lagoon: 'the Chameleon',
    inlay: 'the Master',
  },
  toEarn: (owner: string) => `Beat ${owner}`,
  earned: (owner: string) => `You beat ${owner}`,
  always: 'Always yours',
  how: 'Only a win with no help counts.',
};
