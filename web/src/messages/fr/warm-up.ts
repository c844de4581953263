export const warmUp = {
  streakAhead:
    'Dans la série, vous avez les Blancs, et ce départ est dur pour eux : on perd souvent au début.',
  again: 'Rejouer contre le Poussin',
};
