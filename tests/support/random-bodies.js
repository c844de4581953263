// Seeded samples of any kind of document, made from its schema.
import assert from 'node:assert/strict';
import * as v from 'valibot';

const TEXTS = [
  '',
  'a1',
  'e2-e3A',
  'Hélène\n\n"Soa"',
  '2026-12-25',
  '2027-01-01T07:00:00.000Z',
  '1. e2-e3A *',
  '1. d2-e3A 0-1',
];
export const NUMBERS = [0, 1, 2, 3, 8, 40, 1_800_000_000_000];

/** Gives a function that picks one of some items, by Lehmer's generator. */
export function picker(seed) {
  let state = seed * 7919;
  return (items) => {
    state = (state * 48271) % 0x7fffffff;
    return items[state % items.length];
  };
}

export function randomBody(schema, pick) {
  const of = (part) => randomBody(part, pick);
  const some = (make) => Array.from({ length: pick([0, 1, 2, 3]) }, make);
  const makers = {
    object: () =>
      Object.fromEntries(Object.entries(schema.entries).map(([key, part]) => [key, of(part)])),
    optional: () => (pick([true, false]) ? of(schema.wrapped) : undefined),
    nullable: () => (pick([true, false]) ? of(schema.wrapped) : null),
    array: () => some(() => of(schema.item)),
    record: () => Object.fromEntries(some(() => [of(schema.key), of(schema.value)])),
    tuple: () => schema.items.map(of),
    variant: () => of(pick(schema.options)),
    union: () => of(pick(schema.options)),
    picklist: () => pick(schema.options),
    literal: () => schema.literal,
    boolean: () => pick([true, false]),
    number: () => pick(NUMBERS),
    string: () => pick(TEXTS),
    custom: () => pick(TEXTS),
  };
  for (let tries = 0; tries < 200; tries++) {
    const body = makers[schema.type]();
    if (v.is(schema, body)) return body;
  }
  assert.fail(`no sample passes the checks of this ${schema.type}`);
}
