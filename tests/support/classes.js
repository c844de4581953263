// A client of the routes of classes.
import { randomBytes } from 'node:crypto';
import { call, granted } from './online.js';
import { makePlayer } from './players.js';

/** A `request`, which makes an action safe to repeat. */
export const drawRequest = () => randomBytes(16).toString('hex');

/** Another device of a pupil's. Gives `{id, name, key, class}`. */
export const signIn = (server, { code }, more) =>
  granted(call(server, 'devices', { code, ...more }));

/** One of the teacher's actions. */
export const teach = (server, { id, teacher }, action, more) =>
  call(server, `classes/${id}/actions`, { action, ...more }, teacher.key);

/** The class as its teacher sees it, or as a pupil does, who is then present. */
export const seeClass = (server, { id, teacher }, { key } = teacher) =>
  granted(call(server, `classes/${id}`, undefined, key));

/** The teacher must say for which `pupil`. */
export const handIn = (server, { id }, { key }, report, pupil) =>
  call(
    server,
    `classes/${id}/reports`,
    { report: { work: {}, mistakes: {}, ...report }, pupil },
    key,
  );

/** Gives the work, with its id. */
export const setWork = async (server, made, work) =>
  (await granted(teach(server, made, 'set-work', { work }))).work.at(-1);

/** Gives `{id, teacher, cards}`. Without a `teacher`, it makes one. */
export async function makeClass(server, names = [], { name = 'CM2', teacher } = {}) {
  teacher ??= await makePlayer(server, 'Madame Vola');
  const { id } = await granted(call(server, 'classes', { name }, teacher.key));
  const added = names.length && (await granted(teach(server, { id, teacher }, 'add', { names })));
  return { id, teacher, cards: added ? added.cards : [] };
}

/** The same with `pupils`, who have all signed in and are present. */
export async function classInSession(server, names, options) {
  const made = await makeClass(server, names, options);
  const pupils = await Promise.all(made.cards.map((card) => signIn(server, card)));
  await Promise.all(pupils.map((pupil) => seeClass(server, made, pupil)));
  return { ...made, pupils };
}
