import { guide as early } from './introduction';

export const guide = {
  ...early,
  play: 'Jouer cet exemple',
  toIntroduction: 'Jouer l’initiation',
  lead: 'Le fanorona est le jeu national de Madagascar. Ses règles s’apprennent en deux minutes. Voir ses lignes prend plus de temps : c’est tout l’art.',
  toLessons: 'Apprendre en jouant',
  hardStart:
    'Le départ est dur pour les Blancs. Si les deux camps jouent bien, les Noirs sortent de l’ouverture avec environ cinq pions d’avance : la plupart des débutants perdent donc leurs premières parties. Mais l’ordinateur ne joue pas bien, et ses erreurs s’apprennent.',
  toCourse: 'Vos cinq premières victoires',
  stonesAtLeft:
    'Le plateau pivote pour remplir cet écran : vos pions partent de la gauche. Cela se règle dans l’onglet Vous.',
  stonesAtBottom:
    'Vos pions partent du bas. Un réglage, dans l’onglet Vous, fait pivoter le plateau sur un écran vertical.',
  levels: { streak: 'Série', depth: 'Pas prévus', careless: 'Tours distraits' },
  sections: {
    board: {
      title: 'Le plateau',
      text: [
        'Chaque camp a 22 pions (vato). Vous avez les Blancs et commencez. Un pas mène un pion, le long d’une ligne, au point libre voisin.',
        'Les points forts (lakabe), aux grands creux, sont sur les diagonales et ont jusqu’à 8 directions. Les points faibles en ont 4 au plus.',
        'Vous gagnez en prenant tous les pions, ou en bloquant l’ordinateur.',
      ],
    },
    captures: {
      title: 'Percussion et aspiration',
      text: [
        'Avancez droit contre un pion adverse : il est pris par percussion (manindrona). Quittez-le en ligne droite : il est pris par aspiration (misintona). Dans les deux cas, toute la rangée sans trou derrière lui part aussi.',
        'Si un de vos pions peut prendre, il faut prendre. Quand un pas permet les deux prises, vous choisissez. Sans rien à prendre, vous jouez un pas simple (paika).',
      ],
    },
    chains: {
      title: 'Enchaîner, et savoir s’arrêter',
      text: [
        'Après une prise, le même pion peut continuer tant que chaque pas prend. Dans un tour, il ne peut ni suivre deux fois une direction, ni repasser par un point.',
        'Vous pouvez vous arrêter après chaque pas. Avant le suivant, voyez où sera votre pion et ce qu’il expose. Finissez si possible sur un point fort : 8 directions pour fuir ou frapper, contre 4.',
      ],
    },
    openings: {
      title: 'Les trois ouvertures',
      text: [
        'Seul le centre est libre : il y a donc 3 premiers coups. Chacun prend 2 pions, sans suite. Dans tous les cas, la réponse en prend au plus 3 d’un seul pas.',
        'L’ouverture est un échange rapide. En sortir avec des pions en quinconce compte plus que le premier coup ou le plus gros butin.',
      ],
    },
    seeing: {
      title: 'Voir rangées et trous',
      text: [
        'Des pions côte à côte sur une ligne forment une seule cible. Espacés, ils se perdent un par un.',
        'Surveillez le point à chaque bout de vos rangées. Libre, il permet une percussion ; occupé par un pion adverse, une aspiration. Celle-ci n’a d’une retraite que l’apparence.',
        'Chaque pas ouvre un trou et en comble un autre. Vérifiez les lignes des deux points : celui de départ et celui d’arrivée.',
      ],
    },
    forcing: {
      title: 'Forcer une prise',
      text: ['L’ordinateur aussi doit prendre. Donnez un pion, et vous décidez où le sien arrive.'],
    },
    computer: {
      title: 'Comment pense l’ordinateur',
      text: [
        'Il prévoit quelques pas et compte les pions, en aimant un peu mieux les points forts. Chaque pas d’un enchaînement compte, donc les siens épuisent son calcul : c’est quand il en commence un long qu’il voit le moins.',
        'Il n’écourte jamais un enchaînement. Laissez-lui un dernier pion isolé : il suivra l’appât jusque sur votre ligne.',
        'Parfois, il joue tout un tour au hasard. Dès 4 victoires, il ne voit pas plus loin : seule cette distraction change.',
      ],
    },
    streak: {
      title: 'La série et le pas 300',
      text: [
        'Votre série compte vos victoires de suite. Une nulle (sahala) y met fin, comme une défaite. Ni annulation ni indice, et recharger la page ne fait que reprendre la partie.',
        'La partie s’arrête au pas 300, en comptant les deux camps et chaque pas des enchaînements. Qui a le plus de pions gagne. Si vous menez vers la fin, dispersez vos pions et patientez.',
      ],
    },
    controls: {
      title: 'Au doigt et au clavier',
      text: [
        'Touchez un pion puis un point, ou faites-le glisser. Laissez le doigt ou la souris sur ce point pour voir ce que le pas prendrait.',
        'Une petite pastille marque un point qu’un seul pion peut atteindre : touchez-la pour jouer ce pas. Touchez le plateau pour abréger le tour adverse.',
        'Au clavier, Tab mène au plateau, les flèches le parcourent, Entrée valide et Échap annule. Un Tab de plus permet de taper un pas, comme e2 e3.',
      ],
    },
  },
  captions: {
    start: 'Le départ. Seul le point central, e3, est libre.',
    approach: 'La percussion prend 3 pions. Celui après le trou est sauf.',
    withdrawal: 'L’aspiration prend les 2 pions laissés derrière.',
    choice: 'Un pas, deux prises : 3 pions par percussion, 2 par aspiration.',
    chain: 'Un enchaînement de 3 pas, en trois directions, prend 4 pions.',
    stopEarly: 'S’arrêter en f4 est sûr. Aller en e3 prend 1 pion de plus, et perd les 3.',
    leftOpening: 'Depuis d2. Les Noirs ont 5 prises, et un enchaînement de 6 pions au plus.',
    straightOpening: 'Depuis e2. Les Noirs ont 2 prises, et un enchaînement de 4 pions au plus.',
    rightOpening: 'Depuis f2. Les Noirs ont 5 prises, et un enchaînement de 6 pions au plus.',
    row: 'En rangée, un pas prend les 4.',
    staggered: 'En quinconce, le même pas en prend 1.',
    sacrifice: 'Les Blancs offrent g1. Les Noirs doivent prendre, puis perdent leurs 3 pions.',
    bait: 'Le pion e5 est l’appât. L’ordinateur le prend, arrive en c3 et perd ses 3 pions.',
  },
};
