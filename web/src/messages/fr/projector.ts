import type * as english from '../en/projector';

export const projector: typeof english.projector = {
  open: 'Afficher au projecteur',
  hostPage: 'Gérer les noms',
  title: 'Venez jouer',
  joinWifi: 'Rejoignez le même Wi-Fi que cet ordinateur.',
  mobileData: 'Coupez les données mobiles. Internet est inutile.',
  scan: 'Scannez le code, ou tapez ceci dans le navigateur :',
  signIn: 'Connectez-vous avec votre carte.',
  fullScreen: 'Plein écran',
  otherAddress: 'Si les élèves n’y arrivent pas, essayez un autre réseau',
  kinds: {
    hotspot: 'Point d’accès',
    wifi: 'Wi-Fi',
    cable: 'Câble',
    other: 'Autre',
    virtual: 'VPN ou virtuel',
  },
  outOfReach:
    'Les élèves ne peuvent sans doute pas joindre cette adresse. Activez le point d’accès Wi-Fi de cet ordinateur, ou rejoignez le Wi-Fi de l’école.',
  looking: 'Recherche de l’adresse du serveur…',
  noNetwork:
    'Cet ordinateur n’est sur aucun réseau. Activez son point d’accès Wi-Fi, ou rejoignez le Wi-Fi de l’école. L’adresse apparaîtra alors ici.',
  notListening:
    'Les élèves ne peuvent pas rejoindre cette copie du jeu. Pour l’ouvrir à une classe, lancez : fanorona serve --classroom',
};

export const teacherLink: typeof english.teacherLink = {
  title: 'La page du professeur',
  name: 'Professeur',
  opening: 'Ouverture de vos classes…',
  faults: {
    stale:
      'Ce lien est ancien ou incomplet. Chaque démarrage de la classe en donne un nouveau : ouvrez celui que sa fenêtre affiche maintenant.',
    mustWait: 'Trop de liens erronés ont été essayés d’ici. Attendez une minute, puis réessayez.',
    unreachable: 'La classe ne répond pas. Vérifiez que sa fenêtre est toujours ouverte.',
    noClassroom:
      'Ce serveur n’est pas une classe. Arrêtez-le, puis lancez : fanorona serve --classroom',
    tooMany:
      'Ce navigateur n’a plus de place pour un joueur. Retirez-en un dans Vous, Joueur, puis rouvrez le lien.',
    notStored: 'Ce navigateur ne peut pas garder votre joueur : son stockage est plein ou bloqué.',
  },
};
