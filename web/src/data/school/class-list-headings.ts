// The words by which a class list, in English, French or Malagasy, says what its parts are.

/** Without capitals, accents or punctuation. */
export const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const oneOf = (list: string) => new RegExp(`^(${list.split(/\s+/).join('|')})$`);

/**
 * The parts of a name, in the order in which they are joined. French and Malagasy lists put the
 * family name first, and English ones last.
 */
const PARTS = {
  leadingFamily: oneOf('noms? anarana? famille'),
  given: oneOf('(first|given|fore)(names?)? prenoms? fanampin[ya]?'),
  plain: oneOf('names?'),
  middle: oneOf('middle(names?)?'),
  family: oneOf('(last|family|sur)(names?)?'),
};

export type NamePart = keyof typeof PARTS | 'whole';

export const NAME_PARTS = Object.keys(PARTS) as (keyof typeof PARTS)[];

const PUPIL = oneOf(`pupils? students? child(ren)? learners? players? eleves? etudiante?s? enfants?
  apprenante?s? mpianatra ankizy`);
const WHOLE = oneOf('full(name)? complets? feno');
const FILLER = oneOf('s of the and de du des d l la le et sy ny');
/** Which of a pupil's names it is, as in "Nom de naissance" and "Prénom usuel". */
const SORT = oneOf('naissance patronymique usuels? officiels? premier legal');

/** What a column holds, by its heading. "Parent's name" and "Student ID" hold no pupil's name. */
export function namePartOf(heading: string): NamePart | undefined {
  const words = wordsOf(heading.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/nom ?1$/i, 'nom'));
  const known = [...Object.values(PARTS), PUPIL, WHOLE, FILLER, SORT];
  if (!words.every((word) => known.some((kind) => kind.test(word)))) return undefined;
  const has = (kind: RegExp) => words.some((word) => kind.test(word));
  const parts = NAME_PARTS.filter((part) => has(PARTS[part]));
  if (parts.length === 0) return has(PUPIL) || words.includes('fullname') ? 'whole' : undefined;
  if (has(WHOLE)) return 'whole';
  // "Fanampin'anarana" is the given name, while "Anarana sy fanampiny" is both.
  const isBoth = PARTS.leadingFamily.test(words[0] ?? '') || parts.includes('family');
  if (parts.includes('given')) return isBoth ? 'whole' : 'given';
  return parts.find((part) => part !== 'plain') ?? 'plain';
}

export const isNameHeading = (cell: string) => namePartOf(cell) !== undefined;

/** A heading that is empty, as beside a merged cell, or that has a word for a name among others. */
export const mayHeadName = (heading: string) =>
  !heading || wordsOf(heading).some((word) => Object.values(PARTS).some((part) => part.test(word)));

/** A line that begins with one of these is a title, a total or a signature. */
const OPENING = oneOf(`grade ecole sekoly epp ceg
  college lycee year annee taona teacher enseignante? maitre(sse)? mpampianatra professeur directeur
  directrice signature date total totaux totaly effectifs? fitambarany isan moyenne average arretee?
  boys girls garcons filles zazalahy zazavavy pupils students eleves mpianatra sep`);

/** These mark such a line wherever they stand in it. */
const TELLING = oneOf(
  'list liste lisitra lisitry class classe kilasy register roster report school',
);

export function isCaption(text: string): boolean {
  const words = wordsOf(text);
  const [first = ''] = words.filter((word) => !FILLER.test(word));
  return (
    /^[#`]|:( ?\d+)?$|^fait [aà] |^page \d/i.test(text) ||
    OPENING.test(first) ||
    words.some((word) => TELLING.test(word))
  );
}
