export const warmUp = {
  streakAhead:
    'Place à la série. Vous y avez les Blancs, et ce départ est dur pour eux : on perd souvent au début.',
  again: 'Rejouer contre le Poussin',
};
