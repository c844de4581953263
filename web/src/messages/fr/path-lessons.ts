export const pathLessons = {
  'telo-placing': {
    title: 'Trois alignés',
    tasks: [
      [
        'Chaque camp pose trois pions, et trois alignés gagnent. Touchez le point gagnant.',
        'Une rangée, une colonne ou une grande diagonale : toutes gagnent.',
      ],
      [
        'Les Noirs ont deux pions alignés. Posez vos deux derniers pions sans perdre.',
        'Les deux lignes sont bloquées. Avant chaque coup, cherchez la paire adverse.',
      ],
    ],
  },
  'telo-stepping': {
    title: 'Glisser pour aligner',
    tasks: [
      [
        'Une fois tous posés, un pion suit une ligne jusqu’au point libre voisin. Alignez les vôtres.',
        'Le centre est sur quatre lignes. Qui le tient a le plus de façons de gagner.',
      ],
      [
        'Gagnez maintenant une partie entière contre un jeu parfait. Un premier point vaut mieux que les autres.',
        'Depuis le centre, les Blancs peuvent toujours gagner. Un coin annule, et un bord perd.',
      ],
    ],
  },
  dimy: {
    title: 'Prendre',
    tasks: [
      [
        'Au Dimy, on gagne en prenant. Avancez droit sur la paire noire, et vous prenez les deux.',
        'C’est une percussion : manindrona. Si vous pouvez prendre, vous le devez.',
      ],
      [
        'S’éloigner tout droit de pions les prend aussi. Prenez-en au moins 2.',
        'C’est une aspiration : misintona. Prenez tous les pions, et vous gagnez.',
      ],
    ],
  },
  directions: {
    title: 'Reprendre une direction',
    tasks: [
      [
        'Un pion qui prend peut reprendre, mais pas dans la direction qu’il vient de suivre. Prenez les 3.',
        'Vous avez pris deux fois la même direction, avec un virage entre. Les règles maison l’interdisent.',
      ],
      [
        'Un enchaînement peut zigzaguer, mais jamais revenir sur un point. Prenez les 4.',
        'Seule la dernière direction est fermée : les enchaînements peuvent être plus longs.',
      ],
    ],
  },
  tsivy: {
    title: 'Le grand plateau',
    tasks: [
      [
        'La rangée du milieu diffère du jeu en série, et il y a cinq premiers coups. Jouez-en un qui prend 2 pions.',
        'Chacun a son nom : vakiloha depuis e2, havanana depuis f2, et havia depuis d2.',
      ],
      [
        'Ici, on ne compte jamais les pions : on gagne en les prenant tous. Prenez-en 6 en un coup.',
        'L’avance seule ne gagne rien. Une troisième répétition annule, comme 50 coups de chaque camp sans prise.',
      ],
    ],
  },
  'vela-eating': {
    title: 'La vela : manger',
    tasks: [
      [
        'Vous avez perdu la dernière partie : à vous de manger. Avancez sur la rangée, et voyez ce que vous prenez.',
        'Le mangeur ne prend que le pion le plus proche, sans enchaîner. Sans rien à manger, il perd.',
      ],
      [
        'Les Noirs ont 6 pions, et pourront prendre à 5. Mangez sans rien leur laisser à prendre.',
        'La dernière bouchée est la plus risquée. Désormais, les règles habituelles s’appliquent.',
      ],
    ],
  },
  'vela-giving': {
    title: 'La vela : donner',
    tasks: [
      [
        'Vous avez gagné : vous ne prenez rien, et devez offrir une prise. Essayez a2 vers a3, puis un pas qui en offre une.',
        'Vous donnez un pion par tour, mais vous choisissez lequel, et donc où va le mangeur.',
      ],
      [
        'Vous avez 6 pions, et pourrez prendre à 5. Donnez le bon, et gagnez au coup suivant.',
        'C’est tout l’art de celui qui donne : le dernier cadeau est un piège.',
      ],
    ],
  },
  'two-one': {
    title: 'Deux contre un',
    tasks: [
      [
        'Les Noirs se défendent parfaitement. Prenez leur dernier pion, même s’il vous en coûte un.',
        'Une prise forcée peut attirer le dernier pion dans votre ligne.',
      ],
      [
        'Poussez le pion vers un bord, et ôtez-lui ses pas sûrs.',
        'On ne peut pas passer : un pion sans pas sûr est perdu.',
      ],
    ],
  },
  'three-one': {
    title: 'Trois contre un',
    tasks: [
      [
        'Vous avez un pion de trop. Gagnez, sans laisser les Noirs en prendre deux.',
        'Un pion de trop peut acheter le point où vous voulez les Noirs.',
      ],
      [
        'Deux de vos pions sont côte à côte, et les Noirs sont tout près. Gagnez.',
        'Avec une telle avance, le danger vient d’une rangée ou d’un enchaînement.',
      ],
    ],
  },
  'three-two': {
    title: 'Trois contre deux',
    tasks: [
      [
        'Un seul coup garde le gain. Trouvez-le, et finissez la partie.',
        'Avec un pion de plus, un échange vous aide, s’il laisse une finale gagnée.',
      ],
      [
        'Cherchez un échange qui laisse deux contre un, et gagnez.',
        'Avant d’échanger, voyez où seront les pions qui restent.',
      ],
    ],
  },
  holding: {
    title: 'Tenir la nulle',
    tasks: [
      [
        'Vous avez un pion de moins, mais c’est nul. Tenez pendant 3 coups.',
        'Le défenseur n’a besoin que d’un pas sûr à chaque coup.',
      ],
      [
        'Vos pions manquent d’espace. Tenez la nulle pendant 4 coups.',
        'Continuez ainsi, et la répétition ou 50 coups de chaque camp sans prise donnent la nulle : sahala.',
      ],
    ],
  },
};
