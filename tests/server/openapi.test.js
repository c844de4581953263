// The other server tests hold every answer that they get to the description.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { api, assertDescribed } from '../support/openapi.js';

test('the description has the routes of the server, and no others', () => {
  const table = readFileSync('src/site/http/routes.c', 'utf8').matchAll(/^ +\{"(\/[^"]+)"/gm);
  const routes = [...table].map(([, pattern]) => pattern.replace('*', '{id}'));
  assert.deepEqual(Object.keys(api.paths).sort(), routes.sort());
});

test('an answer that strays from the description is noticed', () => {
  const headers = new Headers({ 'Content-Type': 'application/json' });
  const check = (status, body) =>
    assertDescribed('GET', { url: 'http://127.0.0.1/api/hall', status, headers }, body);
  check(200, { entries: [], total: 0 });
  assert.throws(() => check(201, { entries: [], total: 0 }), /not described/);
  assert.throws(() => check(200, { entries: [], total: '0' }), /must be integer/);
  assert.throws(() => check(200, { entries: [{ id: 1 }], total: 1 }), /required property/);
  assert.throws(() => check(200, { entries: [], total: 0, seed: 'ab' }), /additional/);
  assert.throws(() => check(400, { error: { code: 'new', message: '' } }), /allowed values/);
});
