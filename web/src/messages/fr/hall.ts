import { MAX_NAME_CHARACTERS } from '../../terms/constants';
import type { Cause, HallRefusal, Step } from '../../terms/types';
import { plural } from './format';

const REASONS = new Map([
  ['invalid_run', 'ses parties ne se rejouent pas telles qu’elles sont notées'],
  ['invalid_name', 'ce nom n’est pas accepté'],
  ['conflict', 'cette série y figure déjà, avec d’autres victoires'],
  ['closed_date', 'la liste de cette date n’est pas ouverte'],
  ['still_open', 'ces parties seront visibles à la clôture de leur liste'],
  ['too_many_wins', 'elle compte trop de victoires'],
  ['too_large', 'elle est trop longue'],
  ['not_found', 'cette entrée n’existe pas'],
]);

const reasonOf = ({ code = '' }: HallRefusal) =>
  REASONS.get(code) ?? 'la demande n’a pas été acceptée';

export const save = {
  label: 'Votre nom, pour le Panthéon',
  lengthen: 'Prolongez votre série au Panthéon',
  save: 'Valider',
  faults: {
    empty: 'Tapez d’abord un nom.',
    tooLong: `Un nom a ${MAX_NAME_CHARACTERS} caractères au plus.`,
    steering: 'Les caractères de contrôle ou de sens d’écriture sont refusés.',
  },
  onDevice: (rank: number) => `Enregistrée : n° ${rank} sur cet appareil.`,
  notStored:
    'Impossible de garder la série : stockage plein ou bloqué. Téléchargez-la avant de partir.',
  seeHall: 'Voir le Panthéon',
};

export const hall = {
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
  loading: 'Chargement…',
  unreachable: 'Le Panthéon est injoignable pour l’instant.',
  refused: (refusal: HallRefusal) => `Le Panthéon répond : ${reasonOf(refusal)}.`,
  retry: 'Réessayer',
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
  season: (number: number) => `Saison ${number}`,
};

export const sharing = {
  removed: 'Elle n’est plus au Panthéon. Elle reste sur cet appareil.',
  otherName: (name: string) => `Le Panthéon l’affiche sous le nom ${name}.`,
  held: (name: string) => `Elle figure sous « ${name} » : l’hôte n’a pas approuvé son nom.`,
  sending: 'Enregistrée sur cet appareil. Le Panthéon la vérifie…',
  waiting:
    'Enregistrée sur cet appareil. Le Panthéon est indisponible : elle sera envoyée plus tard.',
  shared: (rank: number) => `Elle entre au Panthéon au rang ${rank}.`,
  sharedInPart: (rank: number, wins: number) =>
    `Ses ${wins} premières victoires entrent au Panthéon au rang ${rank}. La série entière reste sur cet appareil.`,
  refused: (refusal: HallRefusal) =>
    `Le Panthéon l’a refusée : ${reasonOf(refusal)}. Elle reste sur cet appareil, téléchargeable.`,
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
