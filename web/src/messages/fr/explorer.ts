import type { Results, Side } from '../../terms';
import { sides } from './coach';

export const explorer = {
  note: 'Ce que joue le maître depuis chaque départ, et de quoi le réviser.',
  turns: 'Coups possibles ici',
  columns: ['Coup', 'Blancs', 'Maître', 'Vous'],
  proved: 'prouvé',
  estimated: 'estimé',
  results: ({ white, draw, black }: Results) =>
    `Gains blancs : ${white}, gains noirs : ${black}, nulles : ${draw}`,
  unknown: 'Aucune partie n’a atteint cette position. Le plateau d’analyse peut la juger.',
};

export const drill = {
  title: 'Réviser',
  as: (side: Side) => `Avec les ${sides[side]}`,
  offer: (side: Side) => `Réviser les ${sides[side]}`,
  known: (known: number, count: number) => `Acquis : ${known} sur ${count}`,
  first: 'Jouez un bon premier coup.',
  task: (turn: string) => `Après ${turn}, que répondez-vous ?`,
  right: 'Oui, c’est correct.',
  comesBack: 'Voilà la réponse. Cette position reviendra.',
  astray: 'Ce n’est pas un des coups auxquels le maître se fie ici.',
  done: (count: number) => `Vous savez répondre dans les ${count} positions.`,
  again: 'Recommencer',
};
