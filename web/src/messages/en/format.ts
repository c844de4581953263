import { percentIn } from '../numbers';

export const LANGUAGE = 'en';

export function plural(count: number, one: string, other: string): string {
  return count === 1 ? one : other;
}

export const percent = percentIn(LANGUAGE, (smallest) => `under ${smallest}`);

export function date(iso: string): string {
  return new Date(iso).toLocaleDateString(LANGUAGE, { dateStyle: 'medium' });
}
