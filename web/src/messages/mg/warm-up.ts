export const warmUp = {
  streakAhead:
    'Fotsy ianao amin’ny andiany, ary sarotra ho azy ny fiaingana ka mety ho resy aloha ianao.',
  again: 'Hilalao aminy indray',
};
