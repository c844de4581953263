import { percentIn } from '../numbers';

export const LANGUAGE = 'mg';

// Browsers have no Malagasy Intl data, so numbers borrow English's and the rest is written here.
export const NUMBERS = 'en';

const MONTHS = 'Jan Feb Mar Apr Mey Jon Jol Aog Sep Okt Nov Des'.split(' ');

export const percent = percentIn(NUMBERS, (smallest) => `latsaky ny ${smallest}`);

export function date(iso: string): string {
  const day = new Date(iso);
  return `${day.getDate()} ${MONTHS[day.getMonth()]} ${day.getFullYear()}`;
}
