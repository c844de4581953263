import { plural } from './format';

export const paper = {
  print: 'Imprimer',
  shelf: {
    title: 'À imprimer',
    board: 'Un plateau',
    rules: 'Les règles',
    puzzles: 'Fiches de problèmes',
    certificate: 'Diplômes',
  },
  notes: {
    board: 'Pour jouer avec des cailloux.',
    rules: 'Sur une page, avec des schémas.',
    puzzles: 'Avec les solutions à part.',
    certificate: 'Avec les noms, ou à remplir.',
  },
  board: {
    names: { traditional: 'Fanoron-Tsivy', dimy: 'Fanoron-Dimy', telo: 'Fanoron-Telo' },
    setOut: (count: number) =>
      `Posez ${count} cailloux clairs sur les marques blanches, et ${count} foncés sur les marques noires. Les Blancs commencent.`,
  },
  rules: {
    print: 'Imprimer les règles',
    title: 'Fanorona : les règles',
    start: {
      title: 'Le départ',
      text: [
        'Chacun des deux joueurs a 22 pions, placés comme sur le schéma. Les Blancs commencent, puis on joue à tour de rôle.',
        'Un pas mène un pion, le long d’une ligne, au point libre voisin. Seuls certains points ont des diagonales.',
      ],
    },
    captures: {
      title: 'Deux façons de prendre',
      text: [
        'Percussion (manindrona) : avancez droit contre un pion adverse, et prenez-le.',
        'Aspiration (misintona) : éloignez-vous en ligne droite d’un pion adverse voisin, et prenez-le.',
        'Dans les deux cas, prenez aussi les pions adverses alignés sans trou derrière lui. Si un pas permet les deux prises, choisissez-en une.',
        'Si un de vos pions peut prendre, il faut prendre. Sinon, votre tour est un seul pas simple (paika).',
      ],
    },
    chooseOne: 'Il faut choisir.',
    chains: {
      title: 'Enchaîner',
      text: [
        'Après une prise, le même pion peut continuer tant que chaque pas prend. Il ne peut ni aller deux fois de suite dans la même direction, ni revenir sur un point où il a été pendant ce tour. Vous pouvez vous arrêter après chaque pas.',
      ],
    },
    end: {
      title: 'La fin',
      text: [
        'Vous gagnez quand l’adversaire n’a plus de pions, ou ne peut plus bouger. La partie est nulle quand la même position se présente une troisième fois avec le même camp au trait, ou après 50 coups chacun sans prise.',
      ],
    },
    dimy: 'Les mêmes règles, sur un plateau de 5 points sur 5, avec 12 pions chacun. La partie est plus courte.',
    telo: 'Posez à tour de rôle 3 pions chacun. Puis, à chaque tour, faites un pas le long d’une ligne. Rien n’est pris. On gagne en alignant ses 3 pions, ou si l’adversaire ne peut plus bouger.',
  },
  puzzles: {
    title: 'Problèmes de fanorona',
    answers: 'Solutions',
    theme: 'Thème',
    anyTheme: 'Tous les thèmes',
    difficulty: 'Difficulté',
    difficulties: { easy: 'Plus facile', middling: 'Moyen', hard: 'Plus dur' },
    howMany: 'Combien de problèmes',
    set: 'Numéro du lot (un autre donne d’autres problèmes)',
    setNumber: (number: number) => `Lot ${number}`,
    withAnswers: 'Avec les solutions, sur des pages à part',
    pupil: 'Nom :',
    task: 'Les Blancs jouent. Trouvez le meilleur coup : tracez ses flèches, ou écrivez-le sur la ligne. Par exemple, b2-c2A-c3W va de b2 à c2 par percussion (A), puis à c3 par aspiration (W).',
    key: 'Les flèches montrent le coup des Blancs, et les croix ce qu’il prend. Tout enchaînement qui laisse la même position est juste aussi. Entre parenthèses, une suite possible, à commencer par les Noirs.',
  },
  certificate: {
    title: 'Diplôme',
    awardedTo: 'décerné à',
    usualDeed: 'pour avoir appris à jouer au fanorona',
    date: 'Date',
    signature: 'Signature',
    names: 'Les noms, un par ligne. Laissez vide pour écrire à la main.',
    deed: (most: number) => `Le motif (${most} caractères au plus)`,
    pages: (count: number) => `Cela imprime ${count} ${plural(count, 'page', 'pages')}.`,
    longName: (line: number, most: number) =>
      `Le nom de la ligne ${line} a plus de ${most} caractères.`,
    manyNames: (most: number) => `Il y a plus de ${most} noms. Imprimez-les en plusieurs fois.`,
  },
  club: {
    pairings: 'Appariements',
    board: 'Table',
    result: 'Résultat',
    final: 'Classement final',
    during: (round: number) => `pendant la ronde ${round}`,
    after: (round: number) => `après la ronde ${round}`,
    place: 'Rang',
    won: 'Gains',
    drawn: 'Nulles',
    lost: 'Pertes',
    forWinners: 'Diplômes des trois premiers',
    forAll: 'Diplômes de tous ceux qui ont joué',
    certificatesLater: 'Les diplômes s’impriment une fois le tournoi fini.',
    placed: (place: number, players: number, isShared: boolean) =>
      `pour sa ${['première', 'deuxième', 'troisième'][place - 1]} place${isShared ? ' ex æquo' : ''} parmi ${players} joueurs au tournoi`,
    tookPart: 'pour sa participation au tournoi',
  },
};
