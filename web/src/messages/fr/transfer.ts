import { plural } from './format';

const counted = (one: string, many: string) => (count: number) =>
  `${count} ${plural(count, one, many)}`;

/** By the name of a kind of document. */
const kinds: Record<string, (count: number) => string> = {
  game: counted('partie', 'parties'),
  board: counted('analyse', 'analyses'),
  collection: counted('recueil', 'recueils'),
  chapter: counted('chapitre', 'chapitres'),
  'published-copy': counted('recueil publié', 'recueils publiés'),
  'chapter-done': counted('chapitre terminé', 'chapitres terminés'),
  hall: counted('série enregistrée', 'séries enregistrées'),
  run: counted('série', 'séries'),
  'run-result': counted('partie d’une série', 'parties d’une série'),
  daily: counted('résultat du jour', 'résultats du jour'),
  lesson: counted('leçon', 'leçons'),
  puzzle: counted('problème', 'problèmes'),
  mistake: counted('erreur retravaillée', 'erreurs retravaillées'),
  card: counted('position d’ouverture', 'positions d’ouverture'),
  level: counted('niveau battu', 'niveaux battus'),
  day: counted('jour joué', 'jours joués'),
  rules: counted('variante jouée', 'variantes jouées'),
  seat: counted('place en ligne', 'places en ligne'),
  club: counted('club', 'clubs'),
  class: () => 'le travail donné à votre classe',
  'mistake-count': counted('bilan d’erreurs', 'bilans d’erreurs'),
  profile: () => 'votre nom et votre record',
  choices: () => 'vos choix de partie',
};

export const transfer = {
  export: 'Tout exporter',
  import: 'Importer',
  kinds,
  broughtIn: (list: string) => `Importé : ${list}.`,
  nothingNew: 'Il n’y avait rien de nouveau.',
  runWaits:
    'Il contient une autre série que la vôtre. Pour la poursuivre, importez-le à nouveau après avoir recommencé.',
  notStored: 'Tout n’a pas pu être conservé : stockage plein ou bloqué.',
  leftOut: (count: number, first: string) =>
    `${count} ${plural(count, 'élément écarté :', 'éléments écartés, dont')} ${first}.`,
  notImported: (cause: string) => `Rien n’a été importé : ${cause}.`,
  faults: {
    tooLarge: (mebibytes: number) => `un export fait ${mebibytes} Mio au plus`,
    foreign: 'ce n’est pas un export d’historique. Une partie seule s’ouvre dans l’analyse',
    newer: 'cet export vient d’une version plus récente',
    cutShort: 'cet export est tronqué ou abîmé. Refaites-le, ou copiez-le à nouveau',
    entry: (number: number, cause: string) => `l’entrée ${number} (${cause})`,
    progress: 'le suivi de vos progrès, qui est endommagé',
    unknown: 'elle vient d’une version plus récente',
    incomplete: 'elle est incomplète',
    unfinished: 'la partie n’est pas terminée',
  },
};
