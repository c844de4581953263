// The viewer that other sites embed.
import type { viewer as english } from '../en/viewer';
import { cause } from './causes';
import { board, describeStep, moves } from './game';

const sides = { white: 'Blancs', black: 'Noirs' };
const PENS = { G: 'verte', R: 'rouge', B: 'bleue', Y: 'jaune' };
const FIGURES = { G: 'Rond vert', R: 'Croix rouge', B: 'Carré bleu', Y: 'Triangle jaune' };

export const viewer: typeof english = {
  title: 'Fanorona',
  needsScripts:
    'Ce plateau de Fanorona demande JavaScript et un navigateur de 2022 ou plus récent.',
  loading: 'Mise en place des pions…',
  retry: 'Réessayer',
  failures: {
    nothing:
      'Aucune partie à montrer. Cette adresse doit donner une partie, un recueil ou un fichier.',
    withdrawn: 'Ce recueil n’est pas ou n’est plus publié.',
    noFile: 'Le fichier de la partie est introuvable.',
    elsewhere: 'Le fichier de la partie doit être sur le même site que ce plateau.',
    sandboxed:
      'Le fichier de la partie n’a pas pu être lu. Il manque peut-être allow-same-origin à son cadre.',
    unreachable: 'La partie n’a pas pu être chargée. Vérifiez votre connexion.',
    tooLarge: 'Ce fichier est trop grand pour ce plateau, qui montre 1 Mio au plus.',
    browser: 'Ce navigateur ne peut pas montrer le plateau. Il lui faut WebAssembly.',
  },
  cause,
  unreadable: (cause) => `Cette partie est illisible : ${cause}.`,
  chapter: 'Chapitre',
  nextChapter: 'Chapitre suivant',
  noSuchChapter: 'Ce chapitre n’existe pas. Choisissez-en un dans la liste.',
  first: 'Au début',
  previous: 'Coup précédent',
  next: 'Coup suivant',
  last: 'À la fin',
  flip: 'Tourner le plateau',
  turns: 'Coups et commentaires',
  variation: 'Variante',
  number: moves.number,
  picture: board.picture,
  sides,
  results: {
    '1-0': 'Les Blancs gagnent.',
    '0-1': 'Les Noirs gagnent.',
    '1/2-1/2': 'Partie nulle.',
  },
  toMove: (side) => `Aux ${sides[side]} de jouer.`,
  find: (side) => `Que doivent jouer les ${sides[side]} ?`,
  showAnswer: 'Voir la réponse',
  start: 'La position de départ.',
  placed: (side, point) => `Les ${sides[side]} ont posé un pion en ${point}.`,
  played: (side, steps) =>
    `Les ${sides[side]} ont joué ${steps.map(describeStep).join(', puis ')}.`,
  arrow: (pen, from, to) => `Flèche ${PENS[pen]} de ${from} vers ${to}.`,
  point: (pen, point) => `${FIGURES[pen]} en ${point}.`,
};
