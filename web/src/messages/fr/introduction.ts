export const introduction = {
  tasks: {
    approach: {
      ask: 'Vous avez les Noirs. Avancez contre la rangée blanche.',
      right: 'C’est une percussion. Elle prend toute la rangée.',
    },
    withdrawal: {
      ask: 'Maintenant, éloignez-vous tout droit de la rangée.',
      right: 'C’est une aspiration. Elle prend aussi toute la rangée.',
    },
    choice: {
      ask: 'Ce pas prend d’un côté ou de l’autre. Prenez le plus.',
      right: 'Trois pions ! Entre deux prises, vous choisissez.',
      wrong: 'Cela prend un pion. L’aspiration en prend trois.',
    },
    chain: {
      ask: 'Un pion peut prendre plusieurs fois. Prenez tout !',
      midway: 'Continuez, dans une autre direction.',
      right: 'C’est un enchaînement. Qui prend tout gagne.',
      wrong: 'C’est permis, mais ce pion pouvait tout prendre.',
    },
    stop: {
      ask: 'Prenez la rangée de deux, puis arrêtez-vous.',
      midway: 'Le pion suivant est un piège. Finissez le tour.',
      right: 'Votre pion est sauf. On peut toujours s’arrêter.',
      wrong: 'Un de plus, mais votre pion est pris. Arrêtez-vous avant.',
    },
  },
  yourStone: 'Votre pion est le noir.',
  mustCapture: 'Ce pas ne prend rien. Qui peut prendre doit prendre.',
  progress: (page: number, pages: number) => `${page} sur ${pages}`,
  next: 'Suivant',
  skip: 'Passer',
};

export const warmUp = {
  title: 'Échauffez-vous avec le Poussin',
  terms: 'Prenez tous ses pions pour gagner. Vous avez les Noirs, et le Poussin commence.',
  play: 'Jouer contre le Poussin',
  obstacles: {
    costly: 'Cela télécharge environ 1 Mo, une seule fois.',
    slow: 'Le Poussin arrive…',
    unreachable: 'Le Poussin demande une connexion la première fois. Pas la série.',
    broken: 'Le Poussin n’a pas pu être chargé. Vous pouvez jouer la série.',
  },
  toStreak: 'Passer à la série',
  hardStart: 'Vous avez les Blancs, et ce départ est dur pour eux.',
  begin: 'S’échauffer',
  resume: 'Retour au Poussin',
};

export const guide = {
  title: 'Comment jouer',
};
