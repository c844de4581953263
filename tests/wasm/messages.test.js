// The type checker finds a missing key. This also finds what it cannot: a short list, an empty
// text, a dropped figure, and English left behind.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource, startStudyWasm } from '../support/source.js';

const { LANGUAGES } = await importSource('messages/languages.ts');

function leaves(value, path) {
  if (typeof value !== 'object') return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}.${key}`));
}

async function catalogue(language) {
  const { messages } = await importSource(`messages/${language}/index.ts`);
  const words = await importSource(`messages/${language}/study.ts`);
  return new Map([...leaves(messages, 'messages'), ...leaves(words, 'words')]);
}

const english = await catalogue('en');
const figures = (text) => new Set(text.match(/\b[a-i][1-5]\b|\d+/g));

for (const language of Object.keys(LANGUAGES).filter((name) => name !== 'en')) {
  test(`no message is missing in ${language}`, async () => {
    const translated = await catalogue(language);
    assert.deepEqual([...translated.keys()].sort(), [...english.keys()].sort());
    for (const [path, original] of english) {
      const text = translated.get(path);
      assert.equal(typeof text, typeof original, path);
      const hasWords = typeof original === 'function' && /[`"][^`"$]*[a-z] [a-z]+ /.test(original);
      if (hasWords) assert.notEqual(String(text), String(original), path);
      if (typeof text !== 'string') continue;
      assert.equal(text === '', original === '', path);
      assert.deepEqual(figures(text), figures(original), path);
      if (original.split(' ').length > 2) assert.notEqual(text, original, path);
    }
  });
}

test('every lesson and theme of the core has its words', async () => {
  const studyWasm = await startStudyWasm();
  for (const { name, tasks } of studyWasm.lessons())
    for (const index of tasks.keys())
      assert.ok(english.get(`words.lessons.texts.${name}.tasks.${index}.1`), name);
  for (const theme of Object.keys(studyWasm.puzzleFacts().themes))
    assert.ok(english.get(`words.themes.${theme}.name`), theme);
});
