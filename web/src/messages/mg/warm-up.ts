export const warmUp = {
  streakAhead:
    'Ny andiany indray. Fotsy ianao any, ary sarotra ho azy ny fiaingana ka resy aloha ny maro.',
  again: 'Hilalao aminy indray',
};
