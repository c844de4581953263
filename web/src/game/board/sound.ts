// What the game sounds and feels like. It is all made on the spot, so there is nothing to download.
import { settings } from '../../data/documents/profile';
import type { Step } from '../../terms';
import { timeToLeave, timeToSlide } from './pace';
import { forceOf, isBig } from './tempo';
import { PEBBLE, render, SAMPLE_RATE, STRING, type Timbre, WOOD } from './timbres';

/** Semitones above the string's own note. A valiha is tuned to a major scale. */
const CHAIN = [0, 2, 4, 7, 9, 12];
const VICTORY_RUN = [0, 4, 2, 5, 4, 7, 5, 9, 7, 11];
const VICTORY_CHORD = [-5, 0, 4, 7, 12, 16];

let audio: AudioContext | undefined;
const buffers = new Map<Timbre, AudioBuffer>();
/** The latest step's sounds, some of which are still to come. */
let ofStep: (AudioBufferSourceNode | undefined)[] = [];
let vibrates = false;

/** Browsers refuse sound and vibration until the player has touched the page. */
const isSilent = () => settings.value.muted || navigator.userActivation?.hasBeenActive === false;

function bufferOf(timbre: Timbre): AudioBuffer {
  let buffer = buffers.get(timbre);
  if (!buffer) {
    const samples = render(timbre);
    buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    buffers.set(timbre, buffer);
  }
  return buffer;
}

/** Opening the speaker is slow, so a board does it before any tap waits for it. */
export function prepareSound(): void {
  if (settings.value.muted) return;
  try {
    audio ??= new AudioContext();
    for (const timbre of [WOOD, PEBBLE, STRING]) bufferOf(timbre);
  } catch {
    // A device with no sound plays the same game.
  }
}

const wake = () => !isSilent() && audio?.state !== 'running' && audio?.resume().catch(() => {});

// Safari lets sound start only within a gesture.
for (const gesture of ['click', 'touchend']) addEventListener(gesture, wake);

settings.listen(() => {
  if (!settings.value.muted) return;
  hush();
  void audio?.close();
  audio = undefined;
});

function strike(timbre: Timbre, semitones: number, afterMs: number, gain: number) {
  if (isSilent()) return undefined;
  prepareSound();
  if (!audio) return undefined;
  wake();
  const playbackRate = 2 ** (semitones / 12);
  const source = new AudioBufferSourceNode(audio, { buffer: bufferOf(timbre), playbackRate });
  source.connect(new GainNode(audio, { gain })).connect(audio.destination);
  source.start(audio.currentTime + afterMs / 1000);
  return source;
}

function pluck(notes: number[], apartMs: number, gain: number, afterMs = 0): void {
  for (const [i, note] of notes.entries()) strike(STRING, note, afterMs + i * apartMs, gain);
}

/** The pattern is a wait, a pulse, a wait and so on. */
function vibrate(...pattern: number[]): void {
  if (isSilent() || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  vibrates = navigator.vibrate?.([0, ...pattern]);
}

export function soundOfStep(step: Step, stepsBefore: number): void {
  const force = forceOf(stepsBefore);
  const note = CHAIN[force] ?? 0;
  // No two stones land quite alike.
  const weight = (step.side === 'white' ? 0 : -2) + Math.random() - 0.5;
  const landing = timeToSlide() - 30;
  ofStep = [
    strike(WOOD, weight + force, landing, 0.45 + 0.03 * force),
    force > 0 ? strike(STRING, note, landing, 0.08 + 0.02 * force) : undefined,
    ...step.taken.map((_, i) => strike(PEBBLE, note / 2 + i - 3, timeToLeave(i) + 40, 0.28)),
  ];
  if (isBig(step) || force > 1) vibrate(landing, 15 + 10 * step.taken.length);
}

/** For a step that is cut short. */
export function hush(): void {
  for (const source of ofStep.splice(0)) source?.stop();
  if (vibrates) navigator.vibrate(0);
  vibrates = false;
}

/** A task that is solved, or a game that is not won. */
export const soundOfResult = (won: boolean) =>
  won ? pluck([0, 4, 7, 12], 90, 0.2) : pluck([4, 2, 0], 220, 0.14);

/** A run in thirds, as two thumbs play it, and then a sweep of the strings. */
export function soundOfVictory(): void {
  pluck(VICTORY_RUN, 95, 0.17);
  pluck(VICTORY_CHORD, 28, 0.17, 1050);
  vibrate(0, 40, 150, 40, 820, 140);
}

export const soundOfCall = () => pluck([7, 12], 160, 0.3);
