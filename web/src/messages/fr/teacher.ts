import { plural } from './format';

const pupils = (count: number) => `${count} ${plural(count, 'élève', 'élèves')}`;

export const teacher = {
  teach: 'Enseigner à une classe',
  classes: 'Vos classes',
  classesLead: 'Donnez une carte à chaque élève, donnez du travail, et voyez qui l’a fait.',
  needsServer: 'Une classe demande un serveur, et cette copie de la page n’en a pas.',
  needsName: 'Choisissez d’abord un nom. Vos classes appartiendront à ce joueur.',
  onlyTeacher:
    'Ici, seul l’enseignant crée des classes. Si c’est vous, ouvrez le lien de l’enseignant qu’affiche le terminal.',
  notKnown: 'Ce site ne reconnaît plus cet appareil comme votre joueur. Rejoignez ce joueur.',
  noClasses: 'Vous n’avez pas encore de classe.',
  newClass: 'Nouvelle classe',
  className: 'Le nom de la classe',
  makeClass: 'Créer la classe',
  manyClasses: (most: number) => `Vous pouvez avoir ${most} classes au plus. Supprimez-en une.`,
  longName: (most: number) => `Un nom a ${most} caractères au plus.`,
  gone: 'Cette classe a été supprimée, ou n’est pas la vôtre.',
  unreachable: 'Le serveur ne répond pas. Cette page se mettra à jour dès qu’il répondra.',
  headcount: (count: number, here: number) =>
    count === 0
      ? 'Pas encore d’élèves'
      : `${pupils(count)} · ${here} ${plural(here, 'présent', 'présents')}`,
  parts: { work: 'Travail', pupils: 'Élèves', print: 'Imprimer' },
  rename: 'Renommer',
  renameClass: 'Renommer la classe',
  deleteClass: 'Supprimer la classe',
  deleteTitle: (name: string) => `Supprimer ${name} ?`,
  deleteLead:
    'Cela efface ses élèves, leur travail sur le serveur et ses tournois. Les cartes ne marcheront plus.',
  tickFirst: 'Cochez d’abord la case.',
  deleteIt: 'Supprimer',

  here: 'En ligne',
  neverSeen: 'Pas encore de connexion',
  lastSeen: (date: string) => `Dernière visite le ${date}`,
  cardsLead:
    'Chaque élève se connecte avec sa carte. Touchez un nom pour voir sa carte, ou la remplacer.',
  noAddress:
    'Les élèves ne peuvent pas joindre cet ordinateur pour l’instant : les cartes ont un code, mais ni adresse ni code QR. Pour les avoir, imprimez sur le Wi-Fi de la classe.',
  printCards: 'Imprimer les cartes',
  printUnused: (count: number) =>
    plural(count, 'Imprimer la carte inutilisée', `Imprimer les ${count} inutilisées`),
  printCard: 'Imprimer la carte',
  cardElsewhere:
    'Cette carte marche toujours, mais ce navigateur n’a pas son code. Pour l’imprimer ici, remplacez-la.',
  cardsElsewhere: (count: number) =>
    `Ce navigateur n’a pas ${plural(count, 'le code', 'les codes')} de ${pupils(count)}. Une carte ne s’imprime que là où elle a été créée.`,
  replace: 'Remplacer la carte',
  replaceMissing: 'Remplacer ces cartes',
  replaceTitle: (name: string) => `Une nouvelle carte pour ${name} ?`,
  replaceLead:
    'L’ancienne carte ne marchera plus, et ceux qui l’ont utilisée seront déconnectés. Le travail de l’élève reste.',
  replaceIt: 'Remplacer',
  remove: 'Retirer',
  removeTitle: (name: string) => `Retirer ${name} de la classe ?`,
  removeLead: 'Cela efface le travail de l’élève sur le serveur, sans retour possible.',
  card: {
    scanOrOpen: 'Scannez, ou ouvrez',
    openShown: 'Ouvrez l’adresse que montre l’enseignant,',
    andType: 'et tapez votre code :',
    notice:
      'Votre enseignant voit quand vous êtes là, où vous en êtes du travail donné, et vos types d’erreur. Ne prêtez pas cette carte.',
  },

  grid: 'Qui a fait quoi',
  pupil: 'Élève',
  done: 'Fait',
  notBegun: 'Pas commencé',
  doneBy: (count: number, all: number) => `Fait : ${count} sur ${all}`,
  noWork: 'Aucun travail n’est encore donné. Chaque travail aura sa colonne ici.',
  commonest: 'Erreur la plus fréquente',
  classMistake: 'L’erreur la plus fréquente de la classe',
  evidence: (times: number, count: number) => `Faite ${times} fois, par ${pupils(count)}`,
  noMistakes:
    'L’erreur la plus fréquente de la classe apparaîtra ici quand les parties des élèves auront été revues.',
  setLesson: 'Donner sa leçon',
  setPuzzles: (count: number) => `Donner ${count} problèmes`,
  setOn: (date: string) => `Donné le ${date}`,
  stillToDo: (count: number) => `${pupils(count)} ${plural(count, 'n’a', 'n’ont')} pas fini`,
  allDone: 'Tout le monde a fini.',
  withdrawWork: 'Retirer ce travail',
  withdrawLead: 'Il quitte le tableau et la liste des élèves. Ils gardent ce qu’ils ont appris.',
  csv: {
    save: 'Télécharger en CSV',
    separator: ';',
    finished: 'Travaux finis',
    done: (title: string) => `Fait : ${title}`,
    of: (title: string) => `Sur : ${title}`,
  },

  setWork: 'Donner du travail',
  setIt: 'Donner',
  whatKind: 'De quel type ?',
  kinds: { path: 'Leçons', puzzles: 'Problèmes', animal: 'Un animal', collection: 'Un recueil' },
  kindNotes: {
    path: 'Des étapes du chemin. Celles qu’un élève a déjà faites comptent.',
    puzzles: 'Seuls comptent les problèmes résolus à partir de maintenant.',
    animal: 'Une victoire compte si elle est sans indice ni coup repris, même ancienne.',
    collection:
      'Cela publie le recueil tel qu’il est, à un lien que peut ouvrir quiconque le connaît.',
  },
  wholeStage: 'Toutes ces étapes',
  noSteps: 'Cochez au moins une étape.',
  theme: 'Thème',
  howMany: 'Combien ?',
  whichCollection: 'Quel recueil ?',
  noCollections: 'Vous n’avez pas encore de recueil avec un chapitre.',
  makeCollection: 'Créer un recueil',
  muchWork: (most: number) => `Une classe a ${most} travaux au plus. Retirez-en un d’abord.`,

  handIn: 'Recevoir des fichiers',
  files: {
    lead: 'Choisissez les fichiers que les élèves ont enregistrés chez eux. Leur travail s’ajoute au tableau.',
    choose: 'Choisir des fichiers',
    reading: 'Lecture…',
    taken: (name: string, done: number, all: number) =>
      `Reçu pour ${name}, avec ${done} ${plural(done, 'travail fini', 'travaux finis')} sur ${all}.`,
    foreign:
      'Ce n’est pas le travail enregistré d’un élève. Le nom de ce fichier-là finit par .json.',
    refused: (cause: string) => `Non reçu : ${cause}.`,
    stranger: (name: string, className: string) =>
      `Non reçu : il appartient à ${name}, de ${className}, qui n’est pas dans cette classe.`,
    unsigned: 'Ce fichier ne dit pas à qui il est. Une fois compté, on ne peut plus le retirer.',
    whose: 'À qui est-il ?',
    countFor: (name: string) => `Le compter pour ${name}`,
  },

  startTournament: 'Lancer un tournoi',
  openTournament: 'Ouvrir le dernier tournoi',
  tournamentLead: 'Les présents sont cochés. Un élève non connecté joue sur un plateau.',
  closesLast: 'Cela clôt le dernier tournoi, s’il est encore en cours.',
  wholeClass: 'Toute la classe',
  needsTwo: 'Cochez au moins deux élèves.',
  manyPlayers: (most: number) => `Un tournoi a ${most} joueurs au plus.`,
  startWith: (count: number) => `Lancer avec ${pupils(count)}`,
};

export const classList = {
  title: 'Ajouter des élèves',
  lead: 'Copiez la liste depuis un tableur ou un document, et collez-la ici. Ou choisissez son fichier : .xlsx, .csv ou .txt.',
  leadAgain:
    'Tapez les nouveaux noms, ou redonnez toute la liste. Personne n’est ajouté deux fois.',
  names: 'Un élève par ligne',
  private: 'Seuls les noms sont gardés, et ils ne sont jamais publics.',
  chooseFile: 'Choisir un fichier',
  read: 'Lire la liste',
  back: 'Retour',
  goOn: 'Continuer',
  faults: {
    tooLarge: (mebibytes: number) =>
      `Ce fichier contient plus de ${mebibytes} Mio, ou s’étend sur trop de cellules. Copiez-en les noms, et collez-les ici.`,
    tooLong: (most: number) =>
      `Cette liste a plus de ${most} lignes. Ne collez que les noms de cette classe.`,
    unreadable: 'Le fichier n’a pas pu être lu. Choisissez-le de nouveau.',
    notList:
      'Seuls les fichiers .xlsx, .csv et .txt intacts sont lus, et non .ods, .xls, Word ou PDF. Ouvrez le vôtre, copiez tout le tableau, et collez-le ici.',
    noReader: 'Le lecteur de fichiers Excel n’a pas pu être chargé. Réessayez, ou collez les noms.',
    openQuote: (line: number) =>
      `La ligne ${line} a un guillemet (") mal placé. Enlevez-le, et réessayez.`,
    noNames: 'Aucun nom n’a été trouvé. Mettez un élève par ligne.',
  },
  whichSheet: 'Quelle feuille contient cette classe ?',
  whichColumns: 'Quelles colonnes contiennent les noms ?',
  columnsLead: 'Cochez celles des noms des élèves, et aucune autre.',
  columnNumber: (number: number) => `Colonne ${number}`,
  column: (heading: string, samples: string) => `${heading} : ${samples}`,
  severalColumns: 'Les colonnes cochées contiennent',
  joined: 'Les parties d’un nom',
  apart: 'Des élèves différents',
  otherColumns: 'Choisir d’autres colonnes',
  check: 'Vérifiez les noms',
  checkLead: 'Corrigez les noms au besoin, et décochez ce qui n’est pas un élève.',
  tally: (added: number, known: number, leftOut: number) =>
    [`${added} à ajouter`, known && `${known} déjà dans la classe`, leftOut && `${leftOut} de côté`]
      .filter(Boolean)
      .join(' · '),
  absent: (names: string) => `Absents de cette liste, mais gardés dans la classe : ${names}`,
  take: (name: string) => `Ajouter ${name}`,
  nameOn: (line: number) => `Nom de la ligne ${line}`,
  atLine: (line: number, remark: string) => `Ligne ${line} : ${remark}`,
  remarks: {
    caption: 'Cela ressemble à un titre ou à un total.',
    noName: 'Aucun nom n’a été trouvé à sa place.',
    known: 'Déjà dans la classe. Cochez si c’est un autre élève.',
    namesake: 'Deux élèves ont ce nom. Le second aura un numéro, sauf si vous changez un nom.',
    mayBeTitle: 'Est-ce un élève, ou un titre ?',
    mayBeSeveral: 'Est-ce un seul élève ? Sinon, revenez et mettez-en un par ligne.',
    unlikeOthers: 'Cette ligne diffère des autres. Est-ce un élève ?',
    oddSigns: 'Ces signes sont inhabituels dans un nom.',
  },
  tooMany: (most: number) => `Une classe a ${most} élèves au plus.`,
  add: (count: number) => `Ajouter ${pupils(count)}`,
};
