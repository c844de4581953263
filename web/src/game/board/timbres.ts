// The page's sounds, by modal synthesis: a thing that is struck rings at a few frequencies, and each
// dies away at its own rate. Most of each sound lies above 300 Hz, where a phone's speaker begins.

export const SAMPLE_RATE = 44_100;

/** `seconds` is the time in which it falls to 1/e. */
type Mode = [hertz: number, seconds: number, level: number];

export interface Timbre {
  modes: Mode[];
  /** The level of the contact itself, which is a few milliseconds of noise. */
  grit: number;
}

/** A stone set down: the board's low, unevenly spaced modes, which wood damps quickly. */
export const WOOD: Timbre = {
  modes: [
    [205, 0.03, 0.35],
    [430, 0.024, 0.8],
    [655, 0.018, 1],
    [1010, 0.013, 0.8],
    [1490, 0.009, 0.7],
    [2350, 0.005, 0.6],
    [3700, 0.003, 0.4],
  ],
  grit: 1.2,
};

/** One stone against another. */
export const PEBBLE: Timbre = {
  modes: [
    [880, 0.012, 0.5],
    [1760, 0.011, 1],
    [2710, 0.007, 0.8],
    [4150, 0.004, 0.5],
  ],
  grit: 0.8,
};

/** A valiha's wire at G4, plucked near its end. Being stiff, it has overtones that are a little sharp. */
export const STRING: Timbre = {
  modes: [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => [
    392 * n * (1 + 0.0002 * n * n),
    0.5 / n ** 0.7,
    Math.sin(n * 0.55) / n,
  ]),
  grit: 0.25,
};

/** Its samples, which peak at 1 and end some 50 dB lower. */
export function render({ modes, grit }: Timbre) {
  const longest = Math.max(...modes.map(([, seconds]) => seconds));
  const samples = new Float32Array(6 * longest * SAMPLE_RATE);
  let noise = 0;
  for (let i = 0; i < 400; i++) {
    noise += (Math.random() * 2 - 1 - noise) / 2;
    samples[i] = grit * noise * Math.exp(-i / 70);
  }
  for (const [hertz, seconds, level] of modes) {
    // A two-pole resonator, which costs far less than a sine and an exponential for each sample.
    const angle = (2 * Math.PI * hertz) / SAMPLE_RATE;
    const decay = Math.exp(-1 / (seconds * SAMPLE_RATE));
    const feedback = 2 * decay * Math.cos(angle);
    for (let i = 1, before = 0, now = level * Math.sin(angle); i < samples.length; i++) {
      samples[i] = (samples[i] ?? 0) + now;
      const next = feedback * now - decay * decay * before;
      before = now;
      now = next;
    }
  }
  // It is loudest as it is struck.
  const peak = Math.max(...samples.subarray(0, 1000).map(Math.abs));
  for (let i = 0; i < samples.length; i++) samples[i] = (samples[i] ?? 0) / peak;
  return samples;
}
