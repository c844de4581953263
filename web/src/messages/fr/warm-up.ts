export const warmUp = {
  streakAhead:
    'Place à la série : combien de victoires de suite ? Vous y avez les Blancs, et son départ est dur pour eux : on perd souvent au début.',
  again: 'Rejouer contre le Poussin',
};
