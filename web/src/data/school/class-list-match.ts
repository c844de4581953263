// Which names on a list are in the class already.
import { wordsOf } from './class-list-headings';

const spelling = (name: string) => wordsOf(name).join(' ') || name;
const unnumbered = (name: string) => spelling(name.replace(/ \(\d+\)$/, ''));
const inAnyOrder = (name: string) => unnumbered(name).split(' ').sort().join(' ');

/**
 * Pairs each pupil with at most one name of the list, the closest spellings first. Gives the indexes
 * of the names that were paired, and the pupils who were not.
 */
export function matchWithClass(listed: string[], pupils: string[]) {
  const known = new Set<number>();
  let absent = pupils;
  for (const keyOf of [spelling, unnumbered, inAnyOrder]) {
    const keys = listed.map(keyOf);
    absent = absent.filter((pupil) => {
      const wanted = keyOf(pupil);
      const index = keys.findIndex((key, at) => key === wanted && !known.has(at));
      if (index >= 0) known.add(index);
      return index < 0;
    });
  }
  return { known, absent };
}
