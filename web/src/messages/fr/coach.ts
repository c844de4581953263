import type { Grade, Side, Theme, Threat } from '../../terms';
import { LANGUAGE } from './format';
import { pathLessons } from './path-lessons';
import { list, stones } from './reasons';

export { hints, reasons } from './reasons';

/** Bare, as on a label. A sentence adds the article, and a plural verb. */
export const sides: Record<Side, string> = { white: 'Blancs', black: 'Noirs' };

export const chances = (share: number) =>
  (share / 1000).toLocaleString(LANGUAGE, { style: 'percent' });

export const threats = {
  show: 'Voir les menaces',
  now: (count: number) => (count === 0 ? 'Aucun pion n’est menacé.' : `${stones(count)} en prise.`),
  after: (count: number) =>
    count === 0 ? 'Après cela, rien n’est en prise.' : `Cela laisse ${stones(count)} en prise.`,
  each: ({ stones: taken, turn }: Threat) => `${turn} prend ${list(taken)}.`,
  play: 'Jouer',
  back: 'Retour',
};

export const exercise = {
  marking: 'Voyons…',
  onward: 'C’est juste. Continuez.',
  again: 'Réessayer',
  showAnswer: 'Voir la solution',
  answerIs: (turn: string) => `Jouez ${turn}.`,
  good: 'Bien, mais il y a mieux.',
  next: 'Suivant',
};

export const grades: Record<Grade, string> = {
  sound: 'Bon coup',
  inaccuracy: 'Imprécision',
  mistake: 'Erreur',
  blunder: 'Gaffe',
};

export const review = {
  nothing: 'Aucune partie à revoir ici. Terminez-en une, ou ouvrez-en une dans l’historique.',
  progress: (done: number, turns: number) => `Examen du coup ${done} sur ${turns}…`,
  graph: 'Chances de gain des Blancs, coup par coup',
  accuracy: (percent: string) => `Précision ${percent}`,
  counts: { inaccuracy: 'Imprécisions', mistake: 'Erreurs', blunder: 'Gaffes' },
  turningPoint: 'Le tournant',
  start: 'Le départ.',
  flawless: 'Aucun camp ne s’est trompé.',
  forced: 'Le seul coup possible.',
  standing: (side: Side, share: string) => `Les ${sides[side]} ont ${share} de chances.`,
  drop: (side: Side, before: string, after: string) =>
    `Les chances des ${sides[side]} tombent de ${before} à ${after}.`,
  exact: 'C’est prouvé.',
  compare: (turn: string) => `${turn} était meilleur. Parcourez les deux lignes pour les comparer.`,
  lines: { label: 'Ligne affichée', line: 'Jouée', bestLine: 'Meilleure' },
  previousFault: 'Erreur précédente',
  nextFault: 'Erreur suivante',
  retry: {
    title: (number: number, count: number) => `Erreur ${number} sur ${count}`,
    task: (side: Side, turn: string) => `Les ${sides[side]} ont joué ${turn}. Trouvez mieux.`,
    solved: 'Oui : cela vaut à peu près le meilleur coup.',
    skip: 'Passer',
    finish: 'Retour au bilan',
  },
};

export const lessons = {
  done: 'Terminé',
  nextLesson: 'Leçon suivante',
  refused: {
    mustCapture: 'Voilà : il est refusé. Prenez maintenant, avec un pion cerclé.',
    mustFeed: 'Voilà : il est refusé. Placez maintenant un pion là où les Noirs peuvent le manger.',
  },
  texts: {
    ...pathLessons,
    points: {
      title: 'Points forts et faibles',
      tasks: [
        [
          'Votre pion est sur un point faible, à quatre lignes. Menez-le sur un point voisin.',
          'Voici un point fort, un lakabe. Ses diagonales lui donnent huit directions.',
        ],
        [
          'Passez maintenant de ce point fort directement à un autre point fort.',
          'Une diagonale vous garde sur les points forts, les meilleurs pour frapper ou fuir.',
        ],
      ],
    },
    approach: {
      title: 'La percussion',
      tasks: [
        [
          'Avancez droit contre les pions noirs pour les prendre par percussion : manindrona.',
          'Toute la rangée est prise. Le pion après le trou est sauf.',
        ],
        [
          'Les rangées suivent aussi les diagonales. Prenez 3 pions d’un seul pas.',
          'Sur chaque ligne, cherchez une rangée précédée d’un point libre.',
        ],
      ],
    },
    withdrawal: {
      title: 'L’aspiration',
      tasks: [
        [
          'Éloignez-vous tout droit des pions noirs pour les prendre par aspiration : misintona.',
          'On dirait une retraite, mais elle prend la rangée que vous touchiez.',
        ],
        [
          'Trouvez l’aspiration qui prend 3 pions.',
          'Un pion qui touche une rangée, avec de la place derrière lui, est déjà une menace.',
        ],
      ],
    },
    choosing: {
      title: 'Percussion ou aspiration ?',
      tasks: [
        [
          'Ce pas offre les deux prises, et il faut choisir. Prenez 3 pions.',
          'Ici, la rangée de devant était la plus longue.',
        ],
        [
          'Comptez avant de choisir. Prenez 4 pions.',
          'On oublie plus facilement la rangée de derrière.',
        ],
      ],
    },
    compulsory: {
      title: 'Il faut prendre',
      tasks: [
        [
          'Essayez un pas simple, un paika : il est refusé tant qu’un pion peut prendre. Puis prenez.',
          'Un pas simple n’est permis que s’il n’y a rien à prendre.',
        ],
        [
          'Il faut prendre, mais vous choisissez comment. Ne laissez aucune prise aux Noirs.',
          'Avant chaque prise, regardez où sera votre pion.',
        ],
      ],
    },
    chains: {
      title: 'L’enchaînement et ses limites',
      tasks: [
        [
          'Après une prise, le même pion peut prendre encore. Prenez-en 4 en un tour.',
          'Voilà un enchaînement : chaque pas a pris, dans une nouvelle direction.',
        ],
        [
          'Un enchaînement ne répète ni une direction, ni un point. Prenez les 5.',
          'L’ordre compte. Dans le jeu classique, seule la dernière direction est interdite.',
        ],
      ],
    },
    stopping: {
      title: 'S’arrêter à temps',
      tasks: [
        [
          'Vous pouvez vous arrêter après chaque pas. Prenez, sans rien laisser aux Noirs.',
          'Un pion de plus vous aurait coûté les trois vôtres.',
        ],
        [
          'Trouvez le seul point sûr où finir cet enchaînement.',
          'Trop tôt ne vaut pas mieux que trop loin. Examinez chaque point avant de le quitter.',
        ],
      ],
    },
    rows: {
      title: 'Rompre ses rangées',
      tasks: [
        [
          'Les Noirs menacent d’aspirer toute votre rangée. Jouez pour perdre 1 pion au plus.',
          'Un trou coupe une rangée. Espacés, les pions se perdent un par un.',
        ],
        [
          'Trouvez d’abord la menace. Puis jouez pour perdre 1 pion au plus.',
          'Rompez la rangée près du pion qui la menace.',
        ],
      ],
    },
    sacrifice: {
      title: 'Un sacrifice',
      tasks: [
        [
          'Les Noirs aussi doivent prendre. Offrez un pion, et gagnez au tour suivant.',
          'En donnant un pion, vous avez choisi où celui des Noirs devait arriver.',
        ],
        [
          'Les Noirs vont prendre g1. Laissez faire, et préparez-vous. Gagnez au tour suivant.',
          'Un pion donné, trois pions pris.',
        ],
      ],
    },
    bait: {
      title: 'Appâter l’ordinateur',
      tasks: [
        [
          'En série, l’adversaire n’écourte jamais un enchaînement. Attirez-le trop loin, et gagnez au tour suivant.',
          'Il pouvait s’arrêter à l’abri, mais il prend toujours le dernier pion offert.',
        ],
        [
          'Tracez une piste de deux pions qui mène sur votre ligne. Gagnez au tour suivant.',
          'Cela marche tout au long d’une série. En jeu libre, le maître ne mordra pas.',
        ],
      ],
    },
    lead: {
      title: 'Garder son avance',
      tasks: [
        [
          'C’est le pas 298. Au pas 300, qui a le plus de pions gagne. Restez en tête.',
          'Il restait un pas aux Noirs, et rien à prendre. Vous gagnez par 3 pions à 2.',
        ],
        [
          'Il reste quatre pas, et vous menez d’un pion. N’en perdez aucun jusqu’au pas 300.',
          'Quand vous menez vers la fin, inutile de prendre : des pas sûrs suffisent.',
        ],
      ],
    },
    finishing: {
      title: 'Finir une partie gagnée',
      tasks: [
        [
          'Un pion seul doit bouger. Jouez pour que chacun de ses pas le perde, et gagnez au tour suivant.',
          'Inutile de poursuivre le dernier pion. Ôtez-lui ses pas sûrs, et il vient à vous.',
        ],
        [
          'Vous menez largement, et pouvez donner un pion. Offrez-le, et gagnez au tour suivant.',
          'Quand on mène, donner un pion pour attirer les derniers sur sa ligne ne coûte rien.',
        ],
      ],
    },
  },
};

export const themes: Record<Theme, { name: string; note: string }> = {
  approach: { name: 'Percussion', note: 'Avancez d’abord contre une rangée.' },
  withdrawal: { name: 'Aspiration', note: 'Éloignez-vous d’abord d’une rangée.' },
  longChain: { name: 'Enchaînement', note: 'Quatre pas ou plus.' },
  stopEarly: { name: 'Arrêt à temps', note: 'On pourrait enchaîner, mais il ne faut pas.' },
  sacrifice: { name: 'Sacrifice', note: 'Donnez des pions pour en gagner plus.' },
  quietMove: { name: 'Coup calme', note: 'Un paika qui gagne des pions plus tard.' },
  trap: { name: 'Piège', note: 'La plus grosse prise est la mauvaise.' },
  endgame: { name: 'Finale', note: 'Sept pions ou moins.' },
};

export const puzzles = {
  daily: 'Problème du jour',
  dailyNote: {
    untried: 'Le même pour tous aujourd’hui.',
    solved: 'C’est fait pour aujourd’hui.',
    missed: 'Pas encore résolu.',
  },
  rated: 'À votre niveau',
  yourRating: (rating: number) => `Votre cote est de ${rating}`,
  tried: (done: number, count: number) => `Tentés : ${done} sur ${count}`,
  missed: 'Problèmes ratés',
  missedNote: (count: number) => `${count} à retenter`,
  anyRules: 'Les deux',
  themesAndRules: 'Thèmes et règles',
  unknown: 'Ce problème n’existe pas.',
  task: 'Aux Blancs de jouer. Trouvez le meilleur coup.',
  returning: 'Celui-ci vous avait échappé. Trouvez le meilleur coup.',
  solved: 'Résolu !',
  solvedBefore: 'Vous avez déjà résolu celui-ci.',
  finished: 'Voilà la solution. Ce problème reviendra plus tard.',
  rating: (rating: number) => `Cote ${rating}`,
  difficulty: (rating: number) => `Difficulté estimée ${rating}`,
};
