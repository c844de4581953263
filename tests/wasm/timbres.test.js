import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from '../support/source.js';

const { render, SAMPLE_RATE, WOOD, PEBBLE, STRING } = await importSource('game/board/timbres.ts');

const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const energyOf = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0);

/** Roughly what a phone's speaker gives: two one-pole filters that cut below 300 Hz. */
function throughPhone(samples) {
  const share = 1 - Math.exp((-2 * Math.PI * 300) / SAMPLE_RATE);
  function highPass(input) {
    let low = 0;
    return input.map((sample) => {
      low += share * (sample - low);
      return sample - low;
    });
  }
  return highPass(highPass(samples));
}

test('each sound is struck, dies away with no click, and carries on a phone', () => {
  for (const timbre of [WOOD, PEBBLE, STRING]) {
    const samples = render(timbre);
    assert.equal(peakOf(samples), 1);
    assert.equal(peakOf(samples.subarray(0, SAMPLE_RATE / 200)), 1);
    assert.ok(peakOf(samples.subarray(-200)) < 0.005);
    assert.ok(energyOf(throughPhone(samples)) > 0.4 * energyOf(samples));
  }
});
