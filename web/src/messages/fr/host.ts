import type { host as english } from '../en/host';

export const host: typeof english = {
  title: 'Administration',
  secret: 'Le secret de l’hôte',
  enter: 'Entrer',
  approvals: 'Nouveaux noms',
  hold: 'N’afficher un nouveau nom qu’après mon accord',
  holdNote:
    'Même sans cela, un nom que vous avez remplacé ou masqué attend ici chaque fois que quelqu’un le reprend.',
  noneWaiting: 'Aucun nom n’attend.',
  approve: 'Approuver',
  decline: 'Refuser',
  approveAll: 'Tous les approuver',
  declined: (count: number) => `Noms refusés (${count})`,
  takenAway: (count: number) => `Noms que vous avez masqués ou remplacés (${count})`,
  refused: (count: number) => `Noms avec un mot interdit (${count})`,
  refusedNote:
    'Chacun est remplacé par son numéro, jusqu’à ce que vous l’approuviez ou autorisiez le mot.',
  inUse: 'Noms utilisés',
  find: 'Les plus récents sont listés. Pour un autre, tapez-en une partie',
  search: 'Chercher',
  rename: 'Renommer',
  newName: 'Nouveau nom',
  hideNote:
    'Un nom masqué est remplacé par un numéro, comme #12, et le jeu continue. Une partie ou un club masqué est fermé à tous, et ses pendules s’arrêtent.',
  hide: {
    name: 'Masquer le nom',
    entry: 'Masquer la série',
    game: 'Masquer la partie',
    club: 'Masquer le club',
  },
  show: {
    name: 'Afficher le nom',
    entry: 'Afficher la série',
    game: 'Afficher la partie',
    club: 'Afficher le club',
  },
  hidden: 'masqué',
  nameHidden: 'nom masqué',
  hiddenWith: (subject: string) => `masqué avec tout ${subject}`,
  words: 'Mots interdits',
  wordsNote:
    'Un nouveau nom qui en contient un est refusé, sans égard aux majuscules ni aux accents, et un nom déjà utilisé est remplacé par un numéro. Écrivez *mot* pour le refuser aussi dans des mots plus longs.',
  newWords: 'Mots à ajouter, séparés par des virgules',
  refuse: 'Ajouter',
  allow: 'Autoriser',
  wordCount: (count: number) => `La liste (${count})`,
  newSeason: 'Ouvrir une nouvelle saison',
  seasonNote:
    'Le Panthéon repart de zéro. Chacun peut encore voir les saisons passées. Ce choix est définitif.',
  kinds: {
    entries: 'Panthéon',
    games: 'Parties en ligne',
    clubs: 'Clubs et membres',
  },
  faults: {
    unreachable: 'Le serveur n’a pas répondu. Réessayez.',
    wrong_token: 'Ce n’est pas le secret.',
    too_many_guesses: 'Trop d’essais manqués. Attendez une minute.',
    invalid_name: 'Un nom a de 1 à 24 caractères, sans caractère de contrôle.',
    malformed: 'Un mot a au moins une lettre ou un chiffre, et 100 octets au plus.',
    not_found: 'Cela n’existe plus.',
    conflict: 'Cette saison n’a encore aucune entrée.',
    inHidden: 'Sa partie ou son club est masqué, et doit être affiché d’abord.',
    name_taken: 'Quelqu’un dans ce club porte ce nom.',
    full: 'La liste des mots est pleine.',
  },
};
