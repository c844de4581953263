import { course } from './course';

export const path = {
  title: 'Votre chemin',
  count: (done: number, steps: number) => `Étapes faites : ${done} sur ${steps}`,
  step: (number: number, steps: number) => `Étape ${number} sur ${steps}`,
  next: 'À suivre',
  goOn: 'Continuer',
  onward: (title: string) => `Leçon suivante : ${title}`,
  back: 'Retour au chemin',
  allDone: 'Vous avez parcouru tout le chemin.',
  again: 'Chaque étape peut être refaite.',
  unknown: 'Cette leçon n’existe pas.',
  stages: {
    captures: { title: 'Prendre des pions', lead: 'Deux façons de prendre, une minute chacune.' },
    chains: { title: 'Enchaînements et rangées', lead: 'Prendre beaucoup, et perdre peu.' },
    tricks: { title: 'La ruse', lead: 'Tendre un piège, et garder son avance.' },
    course: { title: course.title, lead: 'L’adversaire de la série tombe dans ces pièges.' },
    telo: {
      title: 'Fanoron-Telo',
      lead: 'Les jeux de Madagascar commencent à trois pions chacun.',
    },
    dimy: { title: 'Fanoron-Dimy', lead: 'Prises et enchaînements, sur un petit plateau.' },
    tsivy: { title: 'Fanoron-Tsivy', lead: 'Le grand jeu, et la vela qui suit une défaite.' },
    endings: { title: 'Finales', lead: 'Ici, les Noirs ne se trompent jamais.' },
  },
  play: {
    house: 'Jouer une partie',
    telo: 'Jouer au Telo',
    dimy: 'Jouer au Dimy',
    traditional: 'Jouer au Tsivy',
  },
};
