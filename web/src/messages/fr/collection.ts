import type { Side } from '../../terms';
import { plural } from './format';

const chapters = (count: number) => `${count} ${plural(count, 'chapitre', 'chapitres')}`;
const camps: Record<Side, string> = { white: 'Blancs', black: 'Noirs' };

export const drawing = {
  draw: 'Dessiner',
  how: 'Glissez pour une flèche, touchez deux fois pour marquer. Refaites pour effacer.',
  from: (point: string) => `Touchez le bout de la flèche, ou encore ${point} pour le marquer.`,
  pens: {
    G: 'Vert : trait et rond',
    R: 'Rouge : tirets et croix',
    B: 'Bleu : points et carré',
    Y: 'Jaune : deux pointes et triangle',
  },
  arrows: { G: 'Flèche verte', R: 'Flèche rouge', B: 'Flèche bleue', Y: 'Flèche jaune' },
  figures: { G: 'Rond vert', R: 'Croix rouge', B: 'Carré bleu', Y: 'Triangle jaune' },
  arrow: (name: string, from: string, to: string) => `${name} de ${from} à ${to}.`,
  figure: (name: string, point: string) => `${name} en ${point}.`,
  clear: 'Tout effacer',
  done: 'Fini',
};

export const collection = {
  shelf: 'Vos recueils et vos plateaux',
  invitation: 'Rangez des parties, des positions et des exercices, à garder ou à transmettre.',
  fresh: 'Nouveau recueil',
  title: 'Titre',
  titled: (title: string) => title || 'Recueil sans titre',
  make: 'Créer',
  rename: 'Renommer',
  save: 'Enregistrer',
  chapters,
  by: (author: string) => `Par ${author}`,
  isPublished: 'Publié',
  solved: (done: number, of: number) => `${done} ${plural(done, 'résolu', 'résolus')} sur ${of}`,
  read: (done: number, of: number) => `${done} ${plural(done, 'lu', 'lus')} sur ${of}`,
  empty:
    'Il n’a pas encore de chapitre. Un chapitre est une partie ou une position, avec vos notes.',
  begin: 'Commencer',
  goOn: 'Continuer',
  saveFile: 'Enregistrer le fichier',
  copy: 'En faire ma copie',
  remove: 'Supprimer le recueil',
  removeTitle: (title: string) => `Supprimer « ${title} » ?`,
  removeLead: (count: number) => `Il a ${chapters(count)}. C’est définitif.`,
  removeLink: 'Son lien ne fonctionnera plus.',
  linkStays: 'Cet appareil a été exclu : il ne peut pas retirer le lien.',
  removeIt: 'Supprimer',
  forget: 'Retirer de ma liste',
  notHere: 'Ce recueil n’est pas sur cet appareil.',
  gone: 'Il n’y a pas de recueil à ce lien. Il a peut-être été retiré.',
  needsServer: 'Cette copie du jeu n’a pas de serveur où le chercher. Demandez plutôt son fichier.',
  fetching: 'Chargement du recueil…',
  again: 'Réessayer',
  keptCopy: 'Le serveur n’a pas répondu : voici la copie que vous aviez.',
  broughtCopy: 'Ce site n’a rien à son lien : voici la copie que vous avez apportée.',
  notWritten: (cause: string) => `Aucun fichier n’a été créé : ${cause}.`,
};

export const chapter = {
  numbered: (number: number) => `Chapitre ${number}`,
  place: (number: number, of: number) => `${number} sur ${of}`,
  turns: (count: number) => `${count} ${plural(count, 'coup', 'coups')}`,
  exercise: (side: Side) => `Exercice pour les ${camps[side]}`,
  isSolved: 'Résolu',
  isRead: 'Lu',
  contents: 'Tous les chapitres',
  next: 'Chapitre suivant',
  previous: 'Chapitre précédent',
  readOn: 'Suivez les coups avec les flèches.',
  ends: 'Le chapitre s’arrête ici.',
  variationEnds: 'Cette variante s’arrête ici.',
  options: (name: string) => `Modifier : ${name}`,
  name: 'Nom du chapitre',
  solver: 'Un exercice pour',
  nobody: 'Personne',
  solverNote: 'La réponse est la ligne principale. Une variante marquée ! ou !! est juste aussi.',
  noAnswer: (side: Side) =>
    `Jouez la réponse des ${camps[side]} sur le plateau. D’ici là, il est seulement à lire.`,
  side: 'Vu du côté des',
  earlier: 'Monter',
  later: 'Descendre',
  edit: 'Modifier sur le plateau',
  remove: 'Supprimer le chapitre',
  endHere: 'Arrêter le chapitre ici',
  task: (side: Side) => `Trouvez le coup des ${camps[side]}.`,
  astray: 'Ce n’est pas la réponse.',
  praise: 'Résolu.',
  copied: (minutes: number) =>
    `Voilà la solution. Pour qu’elle compte, retrouvez-la sans aide dans ${minutes} minutes.`,
  notes: 'Lire les notes',
  solve: 'Le résoudre',
};

export const adding = {
  chapter: 'Ajouter un chapitre',
  toCollection: 'Ajouter à un recueil',
  which: 'Recueil',
  newTitle: 'Titre du nouveau recueil',
  part: 'Quoi ajouter',
  parts: { whole: 'Tout', onward: 'À partir d’ici', position: 'Cette position' },
  add: 'Ajouter',
  kept: 'Ou choisissez parmi vos plateaux et vos parties',
  more: 'En voir plus',
  full: (most: number) => `Un recueil a au plus ${most} chapitres.`,
  tooMany: (count: number, room: number) =>
    `il contient ${count} parties, et le recueil a de la place pour ${room}`,
  openAll: (count: number) => `Ouvrir les ${count} en recueil`,
};

export const versions = {
  title: 'Une autre version',
  lead: (title: string, own: number, brought: number) =>
    `Vous avez déjà « ${title} », en ${chapters(own)}. Ce fichier en est une autre version, en ${chapters(brought)}.`,
  cost: 'En remplaçant le vôtre, vous gardez vos exercices résolus, mais perdez vos modifications.',
  both: 'Garder les deux',
  replace: 'Remplacer',
};

export const publishing = {
  publish: 'Publier',
  link: 'Son lien',
  title: 'Publier par un lien',
  lead: 'Quiconque a le lien peut le lire, avec votre nom de joueur. Il ne figure sur aucune liste, et vous pouvez le mettre à jour ou le retirer.',
  names: (list: string) => `Ses parties montrent aussi ces noms : ${list}.`,
  noNames:
    'Les noms des joueurs sont omis, car ce sont peut-être des élèves. Vérifiez que vos titres et commentaires n’en nomment aucun.',
  asking: 'Vérification du lien…',
  states: {
    current: 'Le lien montre le recueil tel qu’il est maintenant.',
    different: 'Le lien montre une autre version que celle-ci.',
    down: 'Le lien ne montre plus rien. Il a été retiré sur un autre appareil, ou l’hôte l’a masqué.',
    unknown: 'Le serveur n’a pas dit ce que montre le lien.',
  },
  update: 'Mettre le lien à jour',
  withdraw: 'Retirer',
  withdrawLead:
    'Le lien cessera de fonctionner pour de bon. Ceux qui en ont fait un fichier ou une copie les gardent.',
  setAsWork: (classes: string) =>
    `Il est donné comme travail à ${classes}. Ces élèves ne pourront plus l’ouvrir.`,
  withdrawn: 'Retiré. Le lien ne fonctionne plus.',
  tooLarge: (kibibytes: number) =>
    `Il est trop long pour être publié : le maximum est de ${kibibytes} Kio. Divisez-le, ou transmettez son fichier.`,
  faults: {
    hidden: 'L’hôte a masqué ce recueil : il ne peut pas être mis à jour.',
    refused_word: 'Il contient un mot que ce site n’accepte pas.',
    full: 'Il n’y a pas de place pour le publier. Retirez d’abord un autre recueil.',
    invalid_record: 'Sa notation n’a pas pu être lue.',
  },
};
