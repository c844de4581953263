import type { Voice } from '../en/voices';

const chick: Voice = {
  greeting: ['Piou ! Tu joues avec moi ?', 'Coucou ! J’ai quitté ma coquille exprès.'],
  ownChain: ['Pic, pic, pic ! C’est moi qui ai fait ça ?', 'Hop, hop, hop ! J’ai le tournis.'],
  yourChain: ['Waouh ! Ton pion sait voler !', 'Que de bonds ! Je ne sais plus compter.'],
  ownSacrifice: [
    'J’en ai donné un peu, j’en ai eu plus !',
    'Des miettes pour toi, un gâteau pour moi !',
  ],
  yourSacrifice: [
    'Tu donnes, et tu prends plus ? Magique !',
    'Oh ! Il y avait une surprise dans ton cadeau.',
  ],
  ownBlunder: ['Oups ! Je regardais un ver de terre.', 'Piou ! Je les avais oubliés.'],
  yourBlunder: [
    'Oh, un trou ! J’en laisse tout le temps.',
    'J’en ai trouvé ! Une chance de poussin.',
  ],
  won: ['J’ai gagné ? Je le dis à maman ! On rejoue ?', 'Piou piou ! Encore une, s’il te plaît ?'],
  lost: ['Tu as gagné ! J’applaudis des deux ailes !', 'Hourra ! Plus tard, je jouerai comme toi.'],
  drawn: ['Égalité ! Un demi-ver chacun ?'],
  resigned: ['C’est la sieste ? Reviens vite !'],
};

const tenrec: Voice = {
  greeting: ['Snif, snif… Ça sent la partie !', 'Bonjour ! N’aie pas peur de mes piquants.'],
  ownChain: ['Je fouine, je fouine, je croque !', 'J’ai juste suivi mon museau.'],
  yourChain: ['Ta chaîne m’a hérissé les piquants !', 'Quelle piste ! Mon museau ne suit plus.'],
  ownSacrifice: [
    'Un petit goûter pour toi, un gros pour moi.',
    'J’en ai semé un peu, j’en ai déterré plus.',
  ],
  yourSacrifice: [
    'Ce goûter était un appât ! Bien joué.',
    'Tu donnes un peu, tu déterres beaucoup !',
  ],
  ownBlunder: ['Oh là là. J’ai dû m’assoupir.', 'J’ai oublié de me mettre en boule !'],
  yourBlunder: [
    'J’ai flairé un trou. On en laisse tous.',
    'Ils étaient hors du terrier. Ça arrive !',
  ],
  won: ['J’ai gagné ! Encore une avant ma sieste ?', 'J’ai eu du flair. On recommence ?'],
  lost: ['Tu as gagné ! Un câlin ? Ah non, je pique.', 'Bravo ! Je vais en rêver tout l’hiver.'],
  drawn: ['Égalité. Mon terrier a de la place pour deux.'],
  resigned: ['Une pause ? J’adore ça. À bientôt !'],
};

const gecko: Voice = {
  greeting: ['Salut ! Ici, au plafond !', 'On y va ? J’ai des fourmis dans les pattes !'],
  ownChain: ['Zou, zou, zou !', 'Avec mes pattes, tout reste collé !'],
  yourChain: ['Ouah ! J’ai failli tomber du mur !', 'Ça file ! Tu as du sang de gecko ?'],
  ownSacrifice: [
    'Je lâche ma queue, elle repousse plus grande !',
    'J’en lâche un peu, j’en prends plus. Zou !',
  ],
  yourSacrifice: [
    'Donner pour prendre plus : la classe !',
    'Oh, le vieux coup de la queue ! Joli.',
  ],
  ownBlunder: ['Oups ! Ma patte a glissé.', 'Hiii ! Je me léchais les yeux.'],
  yourBlunder: [
    'Zou, par la fissure ! Tous les murs en ont.',
    'Une petite glissade. Même moi, je glisse !',
  ],
  won: ['J’ai gagné ! Vite, vite, une autre !', 'La victoire m’a collé aux pattes ! Encore ?'],
  lost: ['Tu as gagné ! Tope là ! Oups, ça colle.', 'Bravo ! J’applaudis la tête en bas.'],
  drawn: ['Égalité ! On ne se décolle plus.'],
  resigned: ['D’accord ! Tu me trouveras sur le mur.'],
};

const lemur: Voice = {
  greeting: ['Bonjour, toi ! On danse ?', 'Le ventre au soleil, les pions sur le plateau !'],
  ownChain: ['Et boing, et boing, et boing !', 'De branche en branche en branche !'],
  yourChain: ['Quels bonds ! Viens dans ma troupe !', 'Bravo ! Ce pion sait danser !'],
  ownSacrifice: [
    'Un pas en arrière, un grand bond en avant !',
    'J’ai partagé mes fruits, il en est tombé plus !',
  ],
  yourSacrifice: [
    'Tu donnes et tu prends plus. Quelle pirouette !',
    'Une petite mangue contre une grosse. Bravo !',
  ],
  ownBlunder: ['Oups ! J’ai marché sur ma queue.', 'Oh ! Je prenais un bain de soleil.'],
  yourBlunder: [
    'J’ai sauté par un trou. La danse continue !',
    'On rate tous une branche, parfois.',
  ],
  won: ['J’ai gagné ! Tu m’accordes une autre danse ?', 'Quelle fête ! On refait un tour ?'],
  lost: ['Tu as gagné ! Toute la forêt chante !', 'Bravo ! J’agite ma queue pour toi.'],
  drawn: ['Égalité ! On a dansé en mesure.'],
  resigned: ['On arrête la musique. Reviens danser !'],
};

const zebu: Voice = {
  greeting: ['Meuh. Bienvenue. Rien ne presse.', 'Bonjour. La rizière attendra.'],
  ownChain: ['Un sillon. Un autre. Et un autre.', 'Quand ma charrette roule, elle roule.'],
  yourChain: ['Meuh ! Tu as labouré tout le champ.', 'Quelle chaîne. J’en oublie de ruminer.'],
  ownSacrifice: ['Semer un peu. Récolter plus.', 'Quelques grains donnés, un panier rentré.'],
  yourSacrifice: [
    'Tu as semé, tu as récolté. Beau travail.',
    'Meuh. Petite graine, grande récolte.',
  ],
  ownBlunder: ['Meuh. J’ai laissé la barrière ouverte.', 'Bon. Voilà ma charrette embourbée.'],
  yourBlunder: ['Une barrière ouverte. Ça arrive partout.', 'Un peu de boue. On y passe tous.'],
  won: ['Celle-ci est pour moi. On refait la route ?', 'Meuh. Merci. Encore un sillon ?'],
  lost: ['Tu as gagné. J’incline mes cornes.', 'Bien joué. Grimpe, je te ramène.'],
  drawn: ['Égalité. Nous tirons la même charrette.'],
  resigned: ['Repose-toi à l’ombre. Le champ attendra.'],
};

const chameleon: Voice = {
  greeting: ['Ah, tu m’as repéré. Bonjour !', 'Je regarde le plateau, et toi en même temps.'],
  ownChain: ['Slurp. Slurp. Et… slurp.', 'C’est pratique, une si longue langue.'],
  yourChain: ['Splendide ! J’en deviens tout rose.', 'Mes deux yeux l’ont suivie, celle-là !'],
  ownSacrifice: [
    'Mon cadeau vient de changer de couleur.',
    'Un peu pour toi, un peu plus pour moi.',
  ],
  yourSacrifice: [
    'Un piège déguisé en cadeau. Exquis !',
    'Quel camouflage ! J’ai cru voir une feuille.',
  ],
  ownBlunder: ['Oh. Mes deux yeux regardaient ailleurs.', 'Hum. Cette couleur s’appelle rougir.'],
  yourBlunder: [
    'Un trou bien caché. Pas facile à voir.',
    'Il fallait des yeux qui pivotent pour le voir.',
  ],
  won: ['J’ai gagné. On essaie une autre couleur ?', 'À moi, cette fois. Reviens me chercher.'],
  lost: [
    'Tu as gagné ! J’en vois de toutes les couleurs.',
    'Magnifique. Cette teinte veut dire bravo.',
  ],
  drawn: ['Égalité. Nous sommes assortis.'],
  resigned: ['À ta guise. Je fais la feuille en attendant.'],
};

const fossa: Voice = {
  greeting: ['Rrron. J’espérais ta visite.', 'Bienvenue. Je ne croque que les pions.'],
  ownChain: ['Je bondis, je bondis, je bondis.', 'Pattes de velours, longs sauts.'],
  yourChain: ['Ça, c’est un bond ! Respect.', 'Rrr ! Tu sautes comme un fossa.'],
  ownSacrifice: [
    'Je me suis tapi pour mieux bondir.',
    'J’en ai laissé filer, j’en ai attrapé plus.',
  ],
  yourSacrifice: [
    'Ton appât était bon, j’ai mordu. Bravo !',
    'Tu as donné, puis tu as bondi. Superbe.',
  ],
  ownBlunder: ['Hm ! Je lissais mes moustaches.', 'Même un fossa tombe de sa branche.'],
  yourBlunder: [
    'Je me suis faufilé. Garde la tête haute !',
    'On laisse tous des traces. Moi aussi.',
  ],
  won: [
    'À moi cette chasse. À toi la prochaine ?',
    'Rrron. Il faut du cran pour me défier. Encore ?',
  ],
  lost: ['Tu as gagné. Ce soir, la forêt est à toi !', 'Belle chasse ! Écoute, je ronronne.'],
  drawn: ['Égalité. Deux fauves sur la même branche.'],
  resigned: ['Il est sage de se reposer. À la prochaine.'],
};

const master: Voice = {
  greeting: [
    'Bienvenue. Assieds-toi, apprenons ensemble.',
    'Ah, de la visite ! Mes vieux pions sont ravis.',
  ],
  ownChain: [
    'De détour en détour, la rivière avance.',
    'Ces vieux pions aiment encore se promener.',
  ],
  yourChain: ['Superbe. Je la raconterai au coin du feu.', 'Une telle chaîne me rajeunit.'],
  ownSacrifice: [
    'La main ouverte revient plus pleine.',
    'Donne un peu de riz, il revient un champ.',
  ],
  yourSacrifice: ['Donner pour recevoir : voilà la sagesse.', 'Un don, puis la récolte. Bien vu.'],
  ownBlunder: ['Ah ! Même de vieux yeux apprennent encore.', 'Ho ho ! Merci pour la leçon.'],
  yourBlunder: ['J’ai perdu des pions ainsi, autrefois.', 'Trébucher, c’est encore avancer.'],
  won: ['Merci. J’ai beaucoup perdu pour apprendre.', 'Petit à petit, l’oiseau fait son nid.'],
  lost: [
    'Tu as gagné. Aujourd’hui, l’élève, c’est moi.',
    'Bravo ! Rien ne réjouit plus un maître.',
  ],
  drawn: ['Égalité. Nous partageons la même natte.'],
  resigned: ['Le plateau est patient. Reviens quand tu veux.'],
};

/** By level. */
export const voices = [chick, tenrec, gecko, lemur, zebu, chameleon, fossa, master];

export const animal = {
  talk: 'Les animaux parlent',
  says: (name: string) => `${name} dit :`,
  beaten: (name: string) => `Vous avez battu le ${name} !`,
  playOn: (board: string) => `Prendre le plateau gagné : ${board}`,
  next: (name: string) => `Au suivant : le ${name}`,
  helped: 'Pour monter à l’échelle, gagnez sans annulation ni indice.',
};
