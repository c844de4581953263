/** A game this short has room for every turn. */
const EVEN_UP_TO = 30;

/** The share of a long game's graph that goes to the turns in which the chances move. */
const DECISIVE_SHARE = 0.7;

/** A change widens so many turns on either side of it too. */
const REACH = 2;

/** Out of CERTAIN. A smaller change is only the search's wavering. */
const WAVERING = 10;

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** How far across the graph each position stands, from 0 to 1, given the chances in each. */
export function graphScale(series: (number | undefined)[]): number[] {
  const turns = series.length - 1;
  const known = series.filter((chances) => chances !== undefined);
  const changes = known
    .slice(1)
    .map((chances, turn) => Math.max(Math.abs(chances - (known[turn] ?? 0)) - WAVERING, 0));
  // The root keeps one great blunder from taking all the room.
  const weights = changes.map((_, turn) =>
    Math.sqrt(sum(changes.slice(Math.max(turn - REACH, 0), turn + REACH + 1))),
  );
  const total = sum(weights);
  const isEven = turns <= EVEN_UP_TO || known.length <= turns || total === 0;
  let passed = 0;
  return series.map((_, played) => {
    passed += weights[played - 1] ?? 0;
    return isEven
      ? played / turns
      : ((1 - DECISIVE_SHARE) * played) / turns + (DECISIVE_SHARE * passed) / total;
  });
}
