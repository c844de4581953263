import { LEVELS, type Side } from '../../terms';
import { sides } from './coach';

export const telo = {
  place: (side: Side) => `Les ${sides[side]} posent un pion. Touchez un point libre.`,
  step: (side: Side) => `Les ${sides[side]} déplacent un pion, pour en aligner trois.`,
  placeHere: 'poser ici',
  level: (level: number) =>
    level === 1
      ? 'Voit sa ligne, mais pas la vôtre.'
      : level < LEVELS
        ? `Voit ${level} coups à l’avance.`
        : 'Parfait. Seuls les Blancs peuvent le battre, par le centre.',
};

export const match = {
  nameOf: (side: Side) => `Nom des ${sides[side]}`,
  player: (number: number) => `Joueur ${number}`,
  wins: (name: string) => `${name} gagne`,
  handicap: 'Vela',
  eats: (eater?: Side) => (eater ? `${sides[eater]} mangent` : 'Sans'),
  vela: (number: number) => `Vela ${number}`,
  owed: 'Une vela ne compte pas, et se rejoue jusqu’à ce que le mangeur en gagne une.',
  paid: (velas: number) => `La dette est payée, à la vela ${velas}.`,
  fromHere: 'Jouer d’ici',
  isOver: 'La partie est déjà finie dans cette position.',
};

export const tradition = {
  title: 'Le jeu classique',
  lead: 'À Madagascar, le jeu a trois plateaux, nommés d’après leurs trois, cinq et neuf lignes. On y prend comme dans le jeu en série.',
  sections: {
    telo: {
      title: 'Fanoron-Telo',
      text: [
        'Chaque camp pose trois pions à tour de rôle, puis les déplace le long des lignes. Il n’y a pas de prise. Trois pions alignés gagnent, même pendant la pose.',
      ],
    },
    dimy: {
      title: 'Fanoron-Dimy',
      text: [
        'C’est le grand jeu sur un plateau de 5 sur 5, avec 12 pions par camp. Il est plus court, et convient bien pour apprendre les prises.',
      ],
    },
    tsivy: {
      title: 'Fanoron-Tsivy',
      text: [
        'C’est le jeu classique. Il diffère des règles maison du jeu en série sur trois points. La rangée du milieu est disposée autrement. Un enchaînement peut reprendre une direction, mais pas deux fois de suite. Et on ne compte jamais les pions : il faut tous les prendre, ou les bloquer.',
        'Pour que toute partie finisse, elle est nulle ici quand une position se présente une troisième fois, ou après 100 coups sans prise.',
      ],
    },
    openings: {
      title: 'Les cinq ouvertures',
      text: [
        'Chaque premier coup a son nom. Il est prouvé que havanana et kobaka fohy font nulle. Les Blancs ne peuvent forcer le gain avec aucune des cinq.',
      ],
    },
    vela: {
      title: 'La vela',
      text: [
        'Après une défaite vient la vela, où le perdant est le mangeur et commence. Il prend un pion par tour, sans enchaîner, et perd s’il n’a rien à prendre. L’autre camp ne prend rien, et doit offrir une prise s’il le peut.',
        'Quand l’autre camp n’a plus que 5 pions, les règles habituelles reviennent. On joue des velas jusqu’à ce que le mangeur en gagne une. Elles n’ajoutent rien au score.',
      ],
    },
    history: {
      title: 'Dans les sources',
      text: [
        'En 1886, le missionnaire W. Montgomery a décrit le jeu dans l’Antananarivo Annual. Il trouvait un plateau dans presque chaque maison, avec des cailloux, des tessons ou des haricots pour pions. Il y décrit la vela, où le gagnant cède 17 pions un à un.',
        'En 2008, Maarten Schadd et quatre collègues de Maastricht ont publié une preuve par ordinateur que le jeu parfait fait nulle. Ce programme l’a prouvé à nouveau.',
      ],
    },
  },
  wordsTitle: 'Les mots du jeu',
  glossary: {
    vato: 'un pion',
    'fotsy, mainty': 'blanc, noir',
    lakabe: 'un point fort',
    manindrona: 'prendre par percussion',
    misintona: 'prendre par aspiration',
    paika: 'un pas sans prise',
    riatra: 'la partie ordinaire',
    vela: 'la partie qui suit une défaite',
    sahala: 'une partie nulle',
  },
};
