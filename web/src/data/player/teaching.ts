// Whether the player has classes. The server is asked, as any device may be a teacher's.
import * as v from 'valibot';
import { type Api, TEACHER_ID } from '../../terms';
import type { Answer } from '../server/ask-server';
import { HAS_SERVER } from '../server/online-api';
import { account, askAsPlayer } from './account';

export type ClassList = Api['Classes'];

const CLASSES = v.object({ classes: v.array(v.object({ id: v.string() })) });

export const listClasses = () => askAsPlayer<ClassList>('classes', undefined, CLASSES);

/**
 * A teacher's games may name pupils, even those who have since been renamed or removed. So no
 * name in them is made public, whether or not a class's list has it.
 */
export async function isTeacher(): Promise<Answer<boolean>> {
  if (!HAS_SERVER || !account.value) return { kind: 'done', value: false };
  if (account.value.id === TEACHER_ID) return { kind: 'done', value: true };
  const listed = await listClasses();
  if (listed.kind !== 'done') return listed;
  return { kind: 'done', value: listed.value.classes.some(({ role }) => role === 'teacher') };
}
