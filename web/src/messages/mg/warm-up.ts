export const warmUp = {
  streakAhead:
    'Ny andiany indray: impiry misesy ianao no handresy? Fotsy ianao any, ary sarotra ho an’ny Fotsy ny fiaingana, ka resy aloha ny maro.',
  again: 'Hilalao aminy indray',
};
