// How numbers are written, in whichever locale a catalogue names.

const SMALLEST_CHANCE = 0.0001;

/** A chance that is never zero is never shown as zero: `under` words a smaller one. */
export const percentIn =
  (locale: string, under: (smallest: string) => string) => (chance: number) => {
    const format = (value: number, maximumSignificantDigits: number) =>
      value.toLocaleString(locale, { style: 'percent', maximumSignificantDigits });
    return chance < SMALLEST_CHANCE
      ? under(format(SMALLEST_CHANCE, 1))
      : format(chance, chance < 0.1 ? 2 : 3);
  };

/** A score is in hundredths of a stone. */
export const stonesIn = (locale: string) => (score: number) =>
  (score / 100).toLocaleString(locale, {
    signDisplay: 'exceptZero',
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
