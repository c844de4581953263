// How numbers are written, in whichever locale a catalogue names.

const SMALLEST_CHANCE = 0.0001;

/** A chance that is never zero is never shown as zero: `under` words a smaller one. */
export function percentIn(locale: string, under: (smallest: string) => string) {
  // Making a format costs far more than using one, and a scoreboard is drawn at every tap.
  const withDigits = (maximumSignificantDigits: number) =>
    new Intl.NumberFormat(locale, { style: 'percent', maximumSignificantDigits }).format;
  const [short, long] = [withDigits(2), withDigits(3)];
  return (chance: number) =>
    chance < SMALLEST_CHANCE
      ? under(short(SMALLEST_CHANCE))
      : (chance < 0.1 ? short : long)(chance);
}

/** A score is in hundredths of a stone. */
export const stonesIn = (locale: string) => (score: number) =>
  (score / 100).toLocaleString(locale, {
    signDisplay: 'exceptZero',
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
