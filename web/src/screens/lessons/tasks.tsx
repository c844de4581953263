// A learner's place among a lesson's tasks, and the way on from each.

import { useState } from 'preact/hooks';
import { noteMarks } from '../../data/documents/marks';
import { lessonPlaces } from '../../data/documents/progress';
import { route } from '../../data/route';
import { to } from '../../data/routes';
import { AfterLesson } from '../../game/path/onward';
import type { PathStep } from '../../game/path/syllabus';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';

interface Chapter {
  name: PathStep;
  tasks: number;
}

/** The task that the address numbers from 1, or else the first that is not done. */
export function useTaskIndex(name: string, tasks: number): number {
  const wishes = [Number(route.value[2]) - 1, lessonPlaces.value.get(name)?.next ?? 0];
  return useState(
    wishes.find((index) => Number.isInteger(index) && index >= 0 && index < tasks) ?? 0,
  )[0];
}

export function noteTaskDone({ name, tasks }: Chapter, index: number): void {
  noteMarks();
  const next = (index + 1) % tasks;
  lessonPlaces.change(name, (place) => ({ done: place?.done || next === 0, next }));
}

interface Props {
  chapter: Chapter;
  index: number;
}

export function Onward({ chapter: { name, tasks }, index }: Props) {
  if (index < tasks - 1)
    return (
      <Button
        label={words.exercise.next}
        look="primary"
        onClick={() => location.replace(to('lessons', name, index + 2))}
      />
    );
  return <AfterLesson lesson={name} />;
}
