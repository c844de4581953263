import { type HallRefusal, MAX_NAME_CHARACTERS } from '../../terms';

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
  loading: 'Chargement…',
  refused: (refusal: HallRefusal) => `Le Panthéon répond : ${reasonOf(refusal)}.`,
  retry: 'Réessayer',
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
