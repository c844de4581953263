// How this person likes every board to stand.
import { useMemo } from 'preact/hooks';
import { Observable, useObserved } from '../../base/observable';
import { settings } from '../../data/documents/profile';
import type { Pose } from './layout';

const portraitQuery = matchMedia('(orientation: portrait)');
const portrait = new Observable(portraitQuery.matches);
portraitQuery.addEventListener('change', ({ matches }) => portrait.set(matches));

/** It goes by the screen, not by the room that a board has, so that all boards agree. */
export function usePose(flipped = false): Pose {
  const { coordinates = true, lying } = useObserved(settings);
  const upright = useObserved(portrait) && !lying;
  return useMemo(() => ({ flipped, upright, bare: !coordinates }), [flipped, upright, coordinates]);
}
