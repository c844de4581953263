export const introduction = {
  title: 'Le jeu en 30 secondes',
  pages: {
    approach: 'Vous avez les Blancs. Avancez contre une rangée noire : vous la prenez toute.',
    withdrawal: 'S’éloigner d’une rangée la prend aussi. Prendre est obligatoire.',
    chain: 'Le même pion peut prendre encore dans une autre direction, ou s’arrêter.',
    start: 'Prenez tous les pions noirs pour gagner. Chaque victoire renforce l’ordinateur.',
  },
  progress: (page: number, pages: number) => `${page} sur ${pages}`,
  next: 'Suivant',
  skip: 'Passer',
  otherDoor: 'Plus facile : le Telo. Ou le jeu classique.',
};

export const guide = {
  title: 'Comment jouer',
  play: 'Jouer cet exemple',
};
