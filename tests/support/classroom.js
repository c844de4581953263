// A server that runs as a classroom, though on loopback alone.
import { hallServer } from './hall.js';
import { call, granted } from './online.js';

export const CLASSROOM_ARGS = ['--classroom', '--host', '127.0.0.1'];

/** It has the `teacherLink` that it printed, and the `secret` in that link. */
export async function classroomServer(t, { args = [], ...options } = {}) {
  const server = await hallServer(t, { args: [...CLASSROOM_ARGS, ...args], ...options });
  const [, teacherLink, secret] = await server.prints(/(\S+#\/you\/teach\/(\S+))\n/);
  return Object.assign(server, { teacherLink, secret: decodeURIComponent(secret) });
}

/** Gives the teacher's `{id, name, key}`, with the key of a new device. */
export const joinTeacher = (server, body = { name: 'Teacher' }) =>
  granted(call(server, 'teacher', body, server.secret));
