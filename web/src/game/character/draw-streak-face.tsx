// A small script of its own, so that the streak game need not run the study's to show one face.
import { render } from 'preact';
import { boulderOf } from '../faces/boulder';
import type { Mood } from '../faces/mood';
import { Portrait } from '../faces/portrait';

/** With no face, it empties the place. */
export function drawStreakFace(place: Element, face?: { streak: number; mood: Mood }): void {
  const boulder = face && boulderOf(face.streak);
  render(boulder && <Portrait {...boulder} mood={face.mood} />, place);
}
