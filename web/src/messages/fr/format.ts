export const LANGUAGE = 'fr';

/** In French, 0 and 1 are both singular. */
export function plural(count: number, one: string, other: string): string {
  return count < 2 ? one : other;
}

export function percent(chance: number): string {
  const format = (value: number, maximumSignificantDigits: number) =>
    value.toLocaleString(LANGUAGE, { style: 'percent', maximumSignificantDigits });
  return chance < 0.0001 ? `moins de ${format(0.0001, 1)}` : format(chance, chance < 0.1 ? 2 : 3);
}

export function date(iso: string): string {
  return new Date(iso).toLocaleDateString(LANGUAGE, { dateStyle: 'medium' });
}
