export const introduction = {
  tasks: {
    approach: {
      ask: 'Ianao no Mainty. Manatòna ny andalana fotsy.',
      right: 'Manindrona izany. Lany daholo ny andalana.',
    },
    withdrawal: {
      ask: 'Mialà mahitsy amin’ny andalana indray izao.',
      right: 'Misintona izany. Lany daholo koa ny andalana.',
    },
    choice: {
      ask: 'Roa ny azo hanina eto. Fidio izay be indrindra.',
      right: 'Vato telo! Raha roa ny azo hanina, ianao no mifidy.',
      wrong: 'Vato iray no lany. Telo no lany raha misintona.',
    },
    chain: {
      ask: 'Afaka mihinana imbetsaka ny vato. Lanio daholo!',
      midway: 'Tohizo, amin’ny zotra vaovao.',
      right: 'Rojo izany. Mandresy izay mandany ny vato.',
      wrong: 'Azo atao ny mijanona, fa mbola ho lany daholo ireo.',
    },
    stop: {
      ask: 'Hano ireo vato roa milahatra, dia mijanòna.',
      midway: 'Fandrika ny vato manaraka. Mijanòna.',
      right: 'Voaro ny vatonao. Afaka mijanona foana ianao.',
      wrong: 'Nahazo iray ianao, fa lany ny vatonao. Mijanòna aloha.',
    },
  },
  yourStone: 'Ny vato mainty no anao.',
  mustCapture: 'Tsy mihinana io. Tsy maintsy mihinana raha afaka.',
  progress: (page: number, pages: number) => `${page} amin’ny ${pages}`,
  next: 'Tohizo',
  skip: 'Dingano',
};

export const warmUp = {
  title: 'Manafana tena amin’ny Akoho',
  terms: 'Lanio ny vatony dia mandresy ianao. Ianao no Mainty, ary izy no manomboka.',
  play: 'Hilalao aminy',
  obstacles: {
    costly: 'Maka 1 Mo eo ho eo izany, indray mandeha ihany.',
    slow: 'Eny an-dalana ny Akoho…',
    unreachable: 'Mila aterineto ny Akoho amin’ny voalohany. Tsy mila kosa ny andiany.',
    broken: 'Tsy tonga ny Akoho. Mbola afaka milalao andiany ianao.',
  },
  toStreak: 'Ho any amin’ny andiany',
  hardStart: 'Fotsy ianao eto, ary sarotra ho azy ny fiaingana.',
  begin: 'Hanafana tena',
  resume: 'Hanohy ilay lalao',
};

export const guide = {
  title: 'Fomba filalao',
};
