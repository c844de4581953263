export const LANGUAGE = 'en';

export function plural(count: number, one: string, other: string): string {
  return count === 1 ? one : other;
}

export function percent(chance: number): string {
  const format = (value: number, maximumSignificantDigits: number) =>
    value.toLocaleString(LANGUAGE, { style: 'percent', maximumSignificantDigits });
  // The chance is never zero, so it is never shown as zero.
  return chance < 0.0001 ? `under ${format(0.0001, 1)}` : format(chance, chance < 0.1 ? 2 : 3);
}

export function date(iso: string): string {
  return new Date(iso).toLocaleDateString(LANGUAGE, { dateStyle: 'medium' });
}
