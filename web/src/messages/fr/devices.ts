import { MAX_DEVICES, RECOVERY_CODE_LETTERS, SHORT_CODE_DIGITS } from '../../terms';
import { date, plural } from './format';

export const devices = {
  title: 'Vos appareils',
  unnamed: 'Un appareil',
  thisOne: 'Cet appareil',
  since: (iso: string) => `Depuis le ${date(iso)}`,
  tryAgain: 'Réessayer',
  add: 'Ajouter un appareil',
  addLead:
    'Scannez ceci avec l’autre appareil, ou tapez-y le code sous Vous, Joueur, Rejoindre par code.',
  worksFor: (minutes: number) =>
    `Il sert une fois, d’ici ${minutes} ${plural(minutes, 'minute', 'minutes')}. Qui l’utilise peut jouer en votre nom.`,
  ended: 'Ce code a expiré.',
  newCode: 'Nouveau code',
  added: (device: string) => `${device} vous a rejoint.`,
  syncBoth:
    'Pour avoir les mêmes parties et progrès sur les deux, activez la synchronisation sur chacun.',
  shutOut: 'Exclure',
  shutOutTitle: (device: string) => `Exclure ${device} ?`,
  shutOutLead:
    'Il ne pourra plus jouer ni synchroniser en votre nom. Ce qu’il contient déjà y reste.',
  endsRecovery:
    'Votre code de récupération y a été créé, et ne marchera plus non plus. Créez-en un autre ensuite.',
  wasShutOut:
    'Cet appareil a été exclu, ou son joueur a été supprimé. Vos parties et vos progrès sont toujours ici.',
  anew: 'Créer un nouveau joueur',
  already: 'Déjà joueur ?',
  alreadyLead: 'Celui de votre autre appareil, ou votre code de récupération.',
  join: 'Rejoindre par code',
  joinLead:
    'Tapez le code que votre autre appareil affiche sous Ajouter un appareil, ou votre code de récupération.',
  scannedLead: 'Ne continuez que si ce code vient de l’un de vos appareils.',
  code: 'Code',
  joinIt: 'Rejoindre',
  joinAs: (name: string) => `Rejoindre ${name}`,
  whose: (name: string, own: string) =>
    own
      ? `${own} joue sur cet appareil. Est-ce la même personne que ${name} ? Fusionner leurs parties et leurs progrès est définitif.`
      : `Les parties et les progrès sur cet appareil sont-ils à ${name} ? La fusion ne perd rien, mais elle est définitive.`,
  merge: (name: string) => `Oui, fusionner avec ${name}`,
  keepApart: (name: string) => `Non, ajouter ${name} à part`,
  leavesBehind: (own: string) =>
    `Si vous fusionnez, cet appareil quitte le joueur ${own}, dont la cote et les parties en ligne ne sont pas reprises.`,
  isHere: (name: string) => `${name} fait déjà partie des joueurs de cet appareil.`,
  switchTo: (name: string) => `Passer à ${name}`,
  welcome: (name: string) => `Bienvenue, ${name}`,
  joined: 'Cet appareil joue désormais en votre nom.',
  joinedSyncNext:
    'Cet appareil joue désormais en votre nom. Activez la synchronisation pour y retrouver vos parties et vos progrès synchronisés.',
  recovery: 'Code de récupération',
  noRecovery: 'Sans lui, perdre tous vos appareils, c’est perdre votre joueur.',
  hasRecovery: 'Vous en avez un. Il vous rend votre joueur si vous n’avez plus aucun appareil.',
  makeRecovery: 'Créer un code de récupération',
  replaceRecovery: 'Remplacer le code de récupération',
  replaceLead: 'Votre code actuel ne marchera plus.',
  mayBeReplaced: 'Votre ancien code ne marche peut-être plus.',
  keepIt:
    'Imprimez-le ou notez-le, car il ne sera plus affiché. Qui le détient peut jouer en votre nom.',
  recoversLittle:
    'Il vous rend votre nom et votre cote. Pour vos parties et vos progrès, activez la synchronisation.',
  print: 'Imprimer',
  saveFile: 'Enregistrer',
  keptIt: 'Je l’ai gardé',
  sheetTitle: (name: string) => `Fanorona : code de récupération pour ${name}`,
  sheetSteps: (address: string) =>
    `Ouvrez ${address} et choisissez Vous, Joueur, Rejoindre par code. Les majuscules et les espaces ne comptent pas. Gardez ceci en lieu sûr : qui détient le code peut jouer en votre nom.`,
  held: 'Ce que garde ce site',
  heldLead:
    'Votre nom, vos appareils, vos cotes, vos parties en ligne, vos séries au Panthéon, et tout ce que vous avez synchronisé.',
  download: 'Télécharger',
  downloading: 'Téléchargement…',
  delete: 'Supprimer mon joueur',
  deleteTitle: (name: string) => `Supprimer ${name} de ce site ?`,
  deleteLead:
    'Votre nom quitte les parties et les listes du site. Vos cotes, vos séries au Panthéon et votre copie synchronisée sont effacées, et vous abandonnez toute partie en ligne en cours. Vos recueils publiés sont effacés aussi, ainsi que vos classes et le travail de leurs élèves.',
  deleteKeeps:
    'Vos adversaires gardent leurs résultats. Vos appareils gardent leurs parties et vos progrès.',
  sure: 'Je sais que c’est définitif',
  deleteIt: 'Supprimer',
  deleted:
    'Votre joueur a été supprimé de ce site. Vos parties et vos progrès sont toujours sur cet appareil.',
  tooManyGuesses: (seconds: number) =>
    `Trop de codes faux ont été essayés. Réessayez dans ${seconds} ${plural(seconds, 'seconde', 'secondes')}.`,
  faults: {
    malformed: `Un code a ${SHORT_CODE_DIGITS} chiffres. Un code de récupération a ${RECOVERY_CODE_LETTERS} lettres et chiffres.`,
    wrong_code:
      'Ce code est faux, ou ne marche plus. Vérifiez-le, ou créez-en un autre sur votre autre appareil.',
    full: `Un joueur a au plus ${MAX_DEVICES} appareils. Excluez-en un d’abord.`,
    address_limit:
      'Trop d’appareils ont été ajoutés depuis votre réseau. Réessayez dans une minute.',
  },
};
