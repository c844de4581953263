import type * as en from '../en/one-file';

export const oneFile: typeof en.oneFile = {
  about:
    'Tout le jeu dans un petit fichier, qui marche sans internet. Gardez-le sur un téléphone ou une clé USB, et donnez-le à qui vous voulez.',
  onlyWay: 'Cette page a besoin de son réseau à chaque ouverture. Le fichier, jamais.',
  download: 'Télécharger le jeu',
  startsEmpty:
    'Pour emporter vos progrès, exportez-les depuis votre Historique ici, puis importez-les dans le fichier.',
  passTitle: 'Faites-le circuler',
  passAbout:
    'Ce fichier est le jeu entier, et se passe d’internet. Une copie ne contient ni vos parties ni vos progrès.',
  pass: 'Envoyer une copie',
  saved:
    'Cherchez la copie dans vos téléchargements. Envoyez-la par Bluetooth, par message ou sur une clé USB.',
  progressTitle: 'Vos progrès',
  keeping: {
    kept: 'Ce navigateur garde vos progrès, sauf en navigation privée. Ils ne sont pas dans le fichier.',
    doubtful: 'Ce navigateur peut oublier vos progrès en se fermant. Exportez-les avant de partir.',
    refused:
      'Ce navigateur ne garde rien pour ce fichier. Exportez vos progrès avant de le fermer ou de le recharger, et importez-les la prochaine fois.',
  },
  moving:
    'S’il manque les progrès du site, d’un ancien fichier ou d’un autre appareil, exportez-les là-bas et importez-les ici.',
  needsBrowser: 'Pour jouer, ouvrez ce fichier dans un navigateur comme Chrome ou Firefox.',
  damaged: 'Ce fichier est incomplet ou endommagé. Copiez-le de nouveau.',
  noLinks: 'Ce fichier n’a pas de lien à envoyer. Les parties par lien se jouent sur le site.',
};
