// How this person likes every board to stand.
import { useMemo } from 'preact/hooks';
import { Observable, useObserved } from '../../base/observable';
import { Kept } from '../../data/documents/kept';
import { Slot } from '../../data/documents/slot';
import type { Pose } from './layout';

/** A `lying` board is not turned to fill an upright screen. */
export const display = new Kept<{ coordinates: boolean; lying: boolean }>(
  new Slot('display', (fields) =>
    [fields.coordinates, fields.lying].every((value) => typeof value === 'boolean'),
  ),
  { coordinates: true, lying: false },
);

const portraitQuery = matchMedia('(orientation: portrait)');
const portrait = new Observable(portraitQuery.matches);
portraitQuery.addEventListener('change', ({ matches }) => portrait.set(matches));

/** It goes by the screen, not by the room that a board has, so that all boards agree. */
export function usePose(flipped = false): Pose {
  const { coordinates, lying } = useObserved(display);
  const upright = useObserved(portrait) && !lying;
  return useMemo(() => ({ flipped, upright, bare: !coordinates }), [flipped, upright, coordinates]);
}
