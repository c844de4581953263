import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { LANGUAGES } from '../support/first-load.js';
import { usePage } from '../support/player.js';

const site = usePage();

/** Runs in the page. Sets the text in both typefaces, and counts the files that are then loaded. */
async function facesAfter(text) {
  for (const font of ['1em Figtree', '600 1em Fraunces']) await document.fonts.load(font, text);
  return [...document.fonts].filter(({ status }) => status === 'loaded').length;
}

test('the first words need only the cut typefaces, and a name may have other letters', async (t) => {
  const catalogues = readdirSync('build/web/assets')
    .filter((name) => LANGUAGES.includes(name.split('-')[0]))
    .map((name) => readFileSync(`build/web/assets/${name}`, 'utf8'));
  assert.equal(catalogues.length, LANGUAGES.length);
  const { page } = await site.open(t);
  // Their ASCII is mostly code.
  assert.equal(await page.evaluate(facesAfter, catalogues.join().replace(/[ -~]/g, '')), 2);
  assert.equal(await page.evaluate(facesAfter, 'Zoë Muñoz & Søren'), 4);
  assert.equal(await page.evaluate(facesAfter, 'Łukasz'), 6);
});
