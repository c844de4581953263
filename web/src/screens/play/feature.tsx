import type { ComponentChildren } from 'preact';

interface Props {
  board: ComponentChildren;
  face: ComponentChildren;
  children: ComponentChildren;
}

/** The inside of Play's one large card: an opponent at a board, and the words beside them. */
export function Feature({ board, face, children }: Props) {
  return (
    <>
      <div class="seated">
        <span class="opponent">{face}</span>
        {board}
      </div>
      <div class="billing">{children}</div>
    </>
  );
}
