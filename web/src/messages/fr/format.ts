import { percentIn } from '../numbers';

export const LANGUAGE = 'fr';

/** In French, 0 and 1 are both singular. */
export function plural(count: number, one: string, other: string): string {
  return count < 2 ? one : other;
}

export const percent = percentIn(LANGUAGE, (smallest) => `moins de ${smallest}`);

export function date(iso: string): string {
  return new Date(iso).toLocaleDateString(LANGUAGE, { dateStyle: 'medium' });
}
