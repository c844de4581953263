// How an animal takes the game so far. It goes by the turns that have been played and by what the
// board shows, and never by a search, so neither its words nor its face can give a hint.

import { winnerOf } from '../../core/lines';
import { studyWasm } from '../../core/study';
import type { Voice } from '../../messages/en/voices';
import type { Outcome, Side, Trade, View } from '../../terms';
import type { Mood } from '../faces/mood';

export type Occasion = keyof Voice;

export interface Remark {
  occasion: Occasion;
  /** The number of turns that had been played. */
  after: number;
  /** How often the animal had spoken on this occasion before. */
  repeats: number;
}

export interface Reaction {
  mood: Mood;
  remark?: Remark;
}

const LONG_CHAIN_STEPS = 3;
const BLUNDER_STONES = 2;
/** It is worried when it has this many stones fewer, as anyone can count. */
const WORRYING_STONES = 3;
/** From one remark to the next, counting both sides' turns. */
const PAUSE_TURNS = 4;
/** A voice has two lines for each thing that can happen in play, and says neither twice. */
const LINES = 2;

const MOODS: Record<Occasion, Mood> = {
  greeting: 'pleased',
  ownChain: 'pleased',
  yourChain: 'surprised',
  ownSacrifice: 'pleased',
  yourSacrifice: 'surprised',
  ownBlunder: 'surprised',
  // It does not gloat.
  yourBlunder: 'calm',
  won: 'triumphant',
  lost: 'beaten',
  drawn: 'pleased',
  resigned: 'calm',
};

/** What the last of `after` turns brought about, the most remarkable first. */
function occasionsAfter(trades: Trade[], after: number, animal: Side): Occasion[] {
  const [latest, previous, offer] = [1, 2, 3].map((back) => trades[after - back]);
  if (!latest) return [];
  const whose = ({ side }: Trade) => (side === animal ? 'own' : 'your');
  const occasions: Occasion[] = [];
  if (offer && previous && offer.needlessLoss > 0 && latest.taken > previous.taken)
    occasions.push(`${whose(latest)}Sacrifice`);
  if (latest.steps >= LONG_CHAIN_STEPS) occasions.push(`${whose(latest)}Chain`);
  // Stones that may yet be won back are an exchange or a sacrifice, and no blunder.
  if (
    previous &&
    !latest.exposed &&
    Math.min(previous.needlessLoss, latest.taken) >= BLUNDER_STONES
  )
    occasions.push(`${whose(previous)}Blunder`);
  return occasions;
}

function latestRemark(trades: Trade[], animal: Side): Remark {
  let last: Remark = { occasion: 'greeting', after: 0, repeats: 0 };
  const said: Partial<Record<Occasion, number>> = {};
  for (let after = 1; after <= trades.length; after++) {
    if (after - last.after < PAUSE_TURNS) continue;
    const occasion = occasionsAfter(trades, after, animal).find((one) => (said[one] ?? 0) < LINES);
    if (!occasion) continue;
    last = { occasion, after, repeats: said[occasion] ?? 0 };
    said[occasion] = last.repeats + 1;
  }
  return last;
}

function occasionOfEnd({ result, ending }: Outcome, animal: Side): Occasion {
  const winner = winnerOf(result);
  if (winner !== animal) return winner ? 'lost' : 'drawn';
  return ending === 'resigned' ? 'resigned' : 'won';
}

/** A remark stands until the player has played another turn, so there is always time to read it. */
export function reactionTo(
  { line, outcome }: Pick<View, 'line' | 'outcome'>,
  animal: Side,
): Reaction {
  const played = line.turns.length;
  const saying = (remark: Remark) => ({ mood: MOODS[remark.occasion], remark });
  if (outcome.result !== '*')
    return saying({ occasion: occasionOfEnd(outcome, animal), after: played, repeats: 0 });

  const trades = studyWasm.trades(line);
  const remark = latestRemark(trades, animal);
  if (trades.slice(remark.after).every((trade) => trade.side === animal)) return saying(remark);
  const [unspoken] = occasionsAfter(trades, played, animal);
  if (unspoken) return { mood: MOODS[unspoken] };
  const latest = trades.at(-1);
  if (latest?.side !== animal) return { mood: 'thinking' };
  return { mood: latest.lead <= -WORRYING_STONES ? 'worried' : 'calm' };
}
