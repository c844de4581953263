// The code that puts a game or a collection into another site.
export const embed = {
  title: 'Insérer dans un site',
  carries:
    'Collez ce code dans votre page. Il contient les coups, les noms et les commentaires tels qu’ils sont maintenant.',
  carriesNoNames:
    'Collez ce code dans votre page. Il contient les coups et les commentaires tels qu’ils sont maintenant.',
  follows:
    'Collez ce code dans votre page. Il montre votre dernière publication, jusqu’à son retrait.',
  code: 'Le code à coller',
  copy: 'Copier le code',
  copyByHand: 'Ce navigateur refuse de copier. Sélectionnez le code ci-dessus.',
  preview: 'Voir l’aperçu',
  frameTitle: 'Un plateau de Fanorona',
  tooLong:
    'C’est trop long pour tenir dans le code. Publiez-le comme recueil, si ce site le permet, ou découpez-le.',
};
