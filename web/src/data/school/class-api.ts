// The routes of classes. Each is asked with the player's key.
import * as v from 'valibot';
import type { Work } from '../documents/schoolwork';
import { askAsPlayer } from '../player/account';

export type { Work };

type Unset<Each> = Each extends Work ? Omit<Each, 'id' | 'set'> : never;

/** Work as a teacher sets it. The server gives it its id and its time. */
export type NewWork = Unset<Work>;

export interface Progress {
  done: number;
  of: number;
}

export interface Report {
  /** By the work's id. */
  work: Record<string, Progress>;
  /** By the name of a weakness, how often it was found in the pupil's reviewed games. */
  mistakes: Record<string, number>;
}

export interface ClassList {
  classes: { id: string; name: string; role: 'teacher' | 'pupil' }[];
  mayTeach: boolean;
}

export interface Pupil {
  id: string;
  name: string;
  present: boolean;
  seen: number | null;
  report: Report;
}

interface Shared {
  id: string;
  name: string;
  work: Work[];
  /** The id of its latest club. */
  tournament: string | null;
}

export type TeachersClass = Shared & { role: 'teacher'; pupils: Pupil[] };
export type PupilsClass = Shared & { role: 'pupil'; you: Pick<Pupil, 'id' | 'name' | 'report'> };

export interface Card {
  id: string;
  name: string;
  code: string;
}

export type ClassAction =
  | { action: 'add'; names: string[]; request: string }
  | { action: 'new-card'; pupils: string[] }
  | { action: 'rename'; name: string }
  | { action: 'rename-pupil'; pupil: string; name: string }
  | { action: 'remove-pupil'; pupil: string }
  | { action: 'set-work'; work: NewWork }
  | { action: 'remove-work'; work: string }
  | { action: 'tournament'; pupils?: string[] }
  | { action: 'delete' };

const CLASSES = v.object({ classes: v.array(v.object({ id: v.string() })) });

export const listClasses = () => askAsPlayer<ClassList>('classes', undefined, CLASSES);

export const makeClass = (name: string) => askAsPlayer<TeachersClass>('classes', { name });

/** A pupil who asks is marked as present. */
export const fetchClass = (id: string) => askAsPlayer<TeachersClass | PupilsClass>(`classes/${id}`);

export const actOnClass = (id: string, action: ClassAction) =>
  askAsPlayer<TeachersClass & { cards?: Card[] }>(`classes/${id}/actions`, action);

/** A teacher names the `pupil` whose file was handed in. */
export const sendReport = (id: string, report: Report, pupil?: string) =>
  askAsPlayer<unknown>(`classes/${id}/reports`, { report, pupil });
