// The analysis board, its editor, and records that are opened or shared.
import type { Side } from '../../terms';
import { stonesIn } from '../numbers';
import { sides } from './coach';
import { LANGUAGE, plural } from './format';

export const analysis = {
  evaluation: 'Évaluation',
  engine: 'Moteur',
  level: 'Égalité',
  stones: stonesIn(LANGUAGE),
  wins: (side: Side) => `Gain des ${sides[side]}`,
  endsIn: (turns: number) => ` en ${turns}`,
  captureIn: (turns: number) => `, prise en ${turns}`,
  onCount: ' au décompte',
  exact: 'Exact',
  depth: (rules: string, depth: number) => `${rules} · prof. ${depth}`,
  bestTurns: 'Meilleurs coups',
  first: 'Au début',
  previous: 'Coup précédent',
  next: 'Coup suivant',
  last: 'À la fin',
  mainLine: 'Ligne principale',
  promote: 'Rendre principale',
  discard: 'Effacer la variante',
  fresh: 'Nouveau plateau',
  restore: 'Rétablir la variante',
};

export const desk = {
  blank: 'Essayez un coup, et voyez ce que jouerait le maître.',
  setUp: 'Composer une position',
};

export const follow = {
  title: 'Suivre une partie',
  lead: 'Vous jouez sur un autre plateau ? Entrez ici les coups adverses, et voyez votre meilleure réponse.',
  first: 'Qui commence',
  enter: (side: Side) => `Entrez le coup des ${sides[side]}.`,
  reply: (text?: string) =>
    text ? `Votre meilleure réponse : ${text}.` : 'Recherche de la meilleure réponse…',
  stop: 'Ne plus suivre',
};

export const editor = {
  place: 'Poser',
  toMove: 'Au trait',
  clear: 'Vider',
  usual: 'Départ',
  mirror: 'Miroir',
  movable: 'peut être déplacé',
  how: 'Touchez pour poser ou ôter un pion. Glissez pour le déplacer.',
  noStones: 'Posez d’abord des pions.',
  unevenHands:
    'On pose à tour de rôle : le camp au trait a autant de pions que l’autre, ou un de moins.',
  tooMany: 'Un camp a plus de pions qu’en début de partie.',
};

export const boards = {
  position: 'Une position',
  variations: (count: number) => `${count} ${plural(count, 'variante', 'variantes')}`,
  comments: (count: number) => `${count} ${plural(count, 'commentaire', 'commentaires')}`,
  remove: (title: string) => `Supprimer : ${title}`,
  removeNotes: (title: string) => `Supprimer les notes de : ${title}`,
  deleted: (title: string) => `Supprimé : ${title}`,
  undo: 'Rétablir',
  more: 'Plateaux plus anciens',
};

export const open = {
  title: 'Ouvrir une partie',
  noGame: 'Cette partie n’est pas sur cet appareil.',
  field: 'Collez une partie, un lien ou une position',
  rules: 'Règles, si non précisées',
  file: 'Choisir un fichier',
  submit: 'Ouvrir',
  which: (games: number) => `Il y a ${games} parties. Ouvrir la n°`,
  faulty: (count: number, cause: string) =>
    `Parties illisibles : ${count}. Les autres s’ouvrent. La première erreur est à la ${cause}.`,
  refused: (cause: string) => `Ouverture impossible : ${cause}.`,
  variationFault: (cause: string) =>
    `La partie est ouverte, mais une variante contient une erreur, et sa suite devient un commentaire. L’erreur est à la ${cause}.`,
  badLink: (cause: string) => `Ce lien ne contient pas de partie : ${cause}.`,
  tooLarge: (mebibytes: number) => `un fichier de partie fait ${mebibytes} Mio au plus`,
  unreadable: 'le fichier est illisible',
  inStreak: 'une partie de série ne s’analyse qu’une fois terminée',
};

export const share = {
  title: 'Partager',
  gameLink: 'Lien de la partie',
  positionLink: 'Lien de la position',
  linkLeavesOut:
    'Un lien omet les noms, les commentaires et les variantes. Pour les transmettre, copiez ou exportez la partie.',
  copyRecord: 'Copier la partie',
  downloadRecord: 'Exporter la partie',
  copyPosition: 'Copier la position',
  forEngine: 'Pour Fanorona-Engine',
  text: 'Texte à partager',
  copied: 'Copié.',
  copyByHand: 'Ce navigateur refuse de copier. Sélectionnez le texte ci-dessous.',
};

export const remarks = {
  comment: 'Commentaire',
  on: (turn?: string) => (turn ? `Commenter ${turn}` : 'Commenter le départ'),
  mark: 'Signe',
  noMark: 'Aucun',
  field: (most: number) => `Votre commentaire, de ${most} caractères au plus`,
  saved: 'Enregistré au fil de la frappe.',
  notSaved:
    'Non enregistré : le stockage de ce navigateur est plein ou bloqué. Copiez votre texte avant de fermer la page.',
};
