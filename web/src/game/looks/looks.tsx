/** The chooser of boards and stones. */
export function Looks() {
  return null;
}
