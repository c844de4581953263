// The routes of classes. Each is asked with the player's key.
import type { Api } from '../../terms';
import { askAsPlayer } from '../player/account';
import { listClasses } from '../player/teaching';

export type Work = Api['Work'];
/** Work as a teacher sets it. The server gives it its id and its time. */
export type NewWork = Api['Task'];
/** Its mistakes are by the names of weaknesses. */
export type Report = Api['Report'];
export type Progress = Report['work'][string];
export type Pupil = Api['Pupil'];
export type Card = Api['Card'];

export type TeachersClass = Api['Class'] & { role: 'teacher'; pupils: Pupil[] };
export type PupilsClass = Api['Class'] & { role: 'pupil'; you: Pupil };

/** A `request`, drawn like a key, makes it safe to repeat. */
export type ClassAction = { request?: string } & (
  | { action: 'add'; names: string[] }
  | { action: 'new-card'; pupils: string[]; replaces: number[] }
  | { action: 'rename'; name: string }
  | { action: 'rename-pupil'; pupil: string; name: string }
  | { action: 'remove-pupil'; pupil: string }
  | { action: 'set-work'; work: NewWork }
  | { action: 'remove-work'; work: string }
  | { action: 'tournament'; pupils?: string[]; wooden?: boolean }
  | { action: 'delete' }
);

export const newCardsFor = (pupils: Pupil[]): ClassAction => ({
  action: 'new-card',
  pupils: pupils.map(({ id }) => id),
  replaces: pupils.map(({ card }) => card),
});

/** It tells two pupils of one name apart, as the server does in a tournament. */
export const shownName = ({ name, namesake }: Pupil) =>
  namesake > 1 ? `${name} (${namesake})` : name;

export const makeClass = (name: string, request?: string) =>
  askAsPlayer<TeachersClass>('classes', { name, request });

/** A pupil who asks is marked as present. */
export const fetchClass = (id: string) => askAsPlayer<TeachersClass | PupilsClass>(`classes/${id}`);

export const actOnClass = (id: string, action: ClassAction) =>
  askAsPlayer<TeachersClass>(`classes/${id}/actions`, action);

/** A teacher names the `pupil` whose file was handed in. */
export const sendReport = (id: string, report: Report, pupil?: string) =>
  askAsPlayer<TeachersClass | PupilsClass>(`classes/${id}/reports`, { report, pupil });

/** The names of the player's classes that have this published collection as work. */
export async function classesWorkingOn(published: string): Promise<string[]> {
  const listed = await listClasses();
  if (listed.kind !== 'done') return [];
  const answers = await Promise.all(listed.value.classes.map(({ id }) => fetchClass(id)));
  return answers
    .flatMap((answer) => (answer.kind === 'done' ? answer.value : []))
    .filter(({ work }) =>
      work.some((one) => one.kind === 'collection' && one.collection === published),
    )
    .map(({ name }) => name);
}
