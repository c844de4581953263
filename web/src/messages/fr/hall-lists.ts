import type { Cause, Step } from '../../terms';
import { plural } from './format';
import { hall as early } from './hall';

export const hall = {
  ...early,
  lead: 'Chaque série a été rejouée et vérifiée. Ouvrez-en une pour la revoir.',
  listsLabel: 'Listes',
  dailyLead: 'Les mêmes départs pour tous, renouvelés chaque jour.',
  dailyRuns: 'Défis du jour',
  noDailyRuns: 'Aucun défi enregistré à cette date.',
  secret: 'Ces parties seront visibles à la clôture de cette liste.',
  dayBefore: 'La veille',
  dayAfter: 'Le lendemain',
  otherRuns: (count: number) => `${count} ${plural(count, 'autre série', 'autres séries')}`,
  more: 'Voir plus',
  lists: { daily: 'Défi', all: 'Général', week: 'Semaine', day: 'Jour', device: 'Cet appareil' },
  own: 'À vous',
  unreachable: 'Le Panthéon est injoignable pour l’instant.',
  seeDevice: 'Voir les séries de l’appareil',
  range: (first: number, last: number, total: number) => `${first} à ${last} sur ${total}`,
  deviceLead: 'Les séries de cet appareil, avec toutes leurs parties.',
  emptySince: {
    week: 'Aucune série enregistrée ces 7 derniers jours.',
    day: 'Aucune série enregistrée ces 24 dernières heures.',
  },
  empty: 'Aucune série. Gagnez une partie, puis enregistrez-la depuis son résultat.',
  wins: (streak: number) => plural(streak, 'victoire', 'victoires'),
  downloadRun: (name: string, streak: number) => `Télécharger la série de ${streak} (${name})`,
  editRun: (name: string, streak: number) => `Modifier la série de ${streak} (${name})`,
};

export const viewer = {
  back: 'Retour',
  missing: 'Cette série n’est pas sur cet appareil.',
  unreadable: ({ place }: Cause) =>
    `Cette série est illisible${place?.game ? ` (partie ${place.game})` : ''}.`,
  summary: (streak: number, cuts: number) =>
    `${streak} ${plural(streak, 'victoire', 'victoires de suite')}. ${cuts || 'Aucun'} ${plural(cuts, 'calcul écourté', 'calculs écourtés')}.`,
  games: 'Partie',
  game: (game: number, games: number, cut: boolean) =>
    `Partie ${game} sur ${games}${cut ? ', calcul écourté' : ''}`,
  steps: 'Pas',
  start: 'Le départ.',
  step: (step: number, steps: number, { side, from, to, taken }: Step) =>
    `Pas ${step} sur ${steps} : ${side === 'white' ? 'Blancs' : 'Noirs'}, ${from} vers ${to}${taken.length > 0 ? `, ${taken.length} pris` : ''}.`,
  cutHere: 'Calcul écourté : l’ordinateur a manqué de temps.',
  play: 'Faire défiler',
  pause: 'Pause',
  analyse: 'Analyser',
  results: {
    '1-0': 'Les Blancs gagnent.',
    '0-1': 'Les Noirs gagnent.',
    '1/2-1/2': 'Partie nulle.',
    '*': 'Partie inachevée.',
  },
  previous: 'Pas précédent',
  next: 'Pas suivant',
  last: 'À la fin',
};
