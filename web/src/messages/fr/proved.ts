import type { proved as english } from '../en/proved';
import { plural } from './format';

export const proved: typeof english = {
  dare: 'Il ne peut pas perdre. Ferez-vous nulle ?',
  why: 'Il ne peut pas perdre, car il suit une preuve qui répond à tous vos coups possibles : la nulle est le meilleur résultat qui soit.',
  held: 'Contre lui, la nulle est le meilleur résultat qui soit.',
  hasLost: 'Il suit une preuve, mais il a déjà perdu ici.',
  absent: 'On ne peut pas l’affronter sur ce site pour le moment.',
  itsScore: 'Son score sur ce site',
  score: ({ won, drawn, lost }) =>
    `${won}\u00a0${plural(won, 'gain', 'gains')} · ${drawn}\u00a0${plural(drawn, 'nulle', 'nulles')} · ${lost}\u00a0${plural(lost, 'perte', 'pertes')}`,
  terms: (turns) =>
    `Aucun coup ne se reprend. Il accepte la nulle après ${turns} coups sans prise, sauf s’il a un gain prouvé.`,
  yourDraws: (count) => `Vous avez fait ${count} ${plural(count, 'nulle', 'nulles')} contre lui.`,
  mark: 'Le robot de ce site',
};
