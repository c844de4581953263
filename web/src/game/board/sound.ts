import { settings } from '../../data/documents/profile';
import type { Step } from '../../terms';
import { LEAVE_APART_MS, SLIDE_MS } from './pace';

let audio: AudioContext | undefined;

/** One short, soft note, made on the spot so that there is nothing to download. */
function note(hertz: number, afterMs: number, seconds: number, volume: number): void {
  // Browsers refuse sound until the player has touched the page.
  if (settings.value.muted || navigator.userActivation?.hasBeenActive === false) return;
  try {
    audio ??= new AudioContext();
    if (audio.state === 'suspended') void audio.resume();
    const start = audio.currentTime + afterMs / 1000;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency: hertz });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0, start);
    level.gain.linearRampToValueAtTime(volume, start + 0.004);
    level.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  } catch {
    // A device with no sound plays the same game.
  }
}

export function soundOfStep({ side, taken }: Step): void {
  note(side === 'white' ? 230 : 185, SLIDE_MS - 40, 0.09, 0.14);
  for (let i = 0; i < taken.length; i++)
    note(520 + 55 * i, SLIDE_MS + (i + 1) * LEAVE_APART_MS, 0.07, 0.05);
}

export function soundOfResult(won: boolean): void {
  for (const [i, hertz] of (won ? [392, 494, 587, 784] : [330, 262]).entries())
    note(hertz, i * 130, 0.6, 0.06);
  if (won) for (const hertz of [523, 659, 784, 1047]) note(hertz, 600, 1.6, 0.05);
}

export function soundOfCall(): void {
  for (const [i, hertz] of [587, 784].entries()) note(hertz, i * 160, 0.5, 0.08);
}
