import assert from 'node:assert/strict';
import { test } from 'node:test';
import { data } from '../support/program.js';
import { importSource } from '../support/source.js';

const { nameFault, tidyName } = await importSource('data/names.ts');

test('the page takes and refuses the same names as the server', () => {
  for (const [typed, expected] of JSON.parse(data('names.json')))
    assert.equal(
      nameFault(tidyName(typed)) ? null : tidyName(typed),
      expected,
      JSON.stringify(typed),
    );
});
