export const LANGUAGE = 'mg';

// Browsers have no Malagasy Intl data, so numbers borrow English's and the rest is written here.
export const NUMBERS = 'en';

const MONTHS = 'Jan Feb Mar Apr Mey Jon Jol Aog Sep Okt Nov Des'.split(' ');

export function percent(chance: number): string {
  const format = (value: number, maximumSignificantDigits: number) =>
    value.toLocaleString(NUMBERS, { style: 'percent', maximumSignificantDigits });
  return chance < 0.0001 ? `latsaky ny ${format(0.0001, 1)}` : format(chance, chance < 0.1 ? 2 : 3);
}

export function date(iso: string): string {
  const day = new Date(iso);
  return `${day.getDate()} ${MONTHS[day.getMonth()]} ${day.getFullYear()}`;
}
