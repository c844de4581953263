export const family = {
  guest: 'Invité',
  name: 'Nom',
  choose: 'Choisir un nom',
  chooseLead: 'Vos parties et vos progrès sur cet appareil vous suivent.',
  yourName: 'Votre nom',
  rename: 'Changer de nom',
  renameLead: 'Vos parties et vos progrès vous suivent, quel que soit votre nom.',
  useName: 'Valider',
  isPublic:
    'Sur ce site, tout le monde peut voir ce nom, avec ses parties en ligne, sa cote et ses séries au Panthéon. Un surnom suffit.',
  staysHere: 'Le nom reste sur cet appareil.',
  anewLead:
    'Ce site ne reconnaît plus cet appareil comme votre joueur. Continuer crée un nouveau joueur, avec une nouvelle cote. Vos parties et vos progrès restent.',
  guestOnSite:
    'Choisissez un nom pour avoir une cote, et jouer sous ce nom sur tous vos appareils. Il ne faut ni e-mail ni mot de passe.',
  guestHere: 'Choisissez un nom pour distinguer vos parties de celles des autres sur cet appareil.',
  onSite: 'Sur ce site, les autres vous voient sous ce nom.',
  onlyHere: 'Votre joueur n’existe que sur cet appareil.',
  joinSite: 'Devenir joueur sur ce site',
  unsent: 'Le site ne connaît pas encore ce nom. Il le recevra dès qu’il sera joignable.',
  refused: (name: string) => `Ce site a refusé le nom « ${name} ». Choisissez-en un autre.`,
  withheld: (number: string) =>
    `Les autres vous voient comme ${number}, car l’hôte n’a pas approuvé votre nom.`,
  namedByHost: 'L’hôte vous a donné votre nom, et lui seul peut le changer.',
  whoPlays: 'Qui joue',
  sharing: 'Partager cet appareil',
  sharingLead: 'Chacun a sa série, ses progrès et ses parties.',
  add: 'Ajouter un joueur',
  addIt: 'Ajouter',
  addLead:
    'Il part de zéro, et vous gardez vos parties et vos progrès. Pour changer, touchez Vous, puis un nom.',
  tooMany: (most: number) =>
    `Un appareil accueille au plus ${most} joueurs. Retirez-en un pour en ajouter un autre.`,
  cannotSwitch:
    'Impossible de changer de joueur tant que le stockage de cet appareil est plein ou bloqué. Rien n’est perdu.',
  remove: 'Me retirer de cet appareil',
  removeTitle: (name: string) => `Retirer ${name} de cet appareil ?`,
  removeLead:
    'La série, les progrès et les parties de ce joueur seront effacés ici, définitivement.',
  noOtherCopy: 'Cet appareil ne les synchronise pas. Sans export, ils seront perdus.',
  allSynced: 'Tout est synchronisé : le site en garde une copie.',
  notAllSynced: 'Tout n’est peut-être pas encore synchronisé. Sans export, le reste sera perdu.',
  gamesGoOn: 'Vous avez une partie en ligne en cours, que vous pourriez perdre en partant.',
  staysOnSite:
    'Le nom et la cote restent sur le site. Pour revenir, ou les supprimer plus tard, il faut un autre appareil ou votre code de récupération.',
  exportFirst: 'Tout exporter d’abord',
  removeIt: 'Retirer',
};
