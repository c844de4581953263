/** For Learn: the mistake that is due, and what costs this player most. It may have nothing to show. */
export function OwnMistakes() {
  return null;
}
