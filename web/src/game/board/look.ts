// The board and stones that the player has chosen in place of the wood. Their drawings are in
// game/looks, and are fetched only for someone who has chosen one.
import { derived, Observable } from '../../base/observable';
import { levelsBeaten } from '../../data/documents/marks';
import { settings } from '../../data/documents/profile';
import type { Side } from '../../terms';
import type { Layout } from './layout';

/** The attributes of an SVG path. */
export interface Layer {
  d: string;
  fill: string;
  stroke?: string;
  'stroke-width'?: number;
  opacity?: number;
  transform?: `translate(${number} ${number})`;
}

export interface Look {
  /** It is stored, so it never changes. */
  name: 'sand' | 'rock' | 'raffia' | 'lagoon' | 'inlay';
  /** The level whose defeat earns it. */
  level: number;
  /** These take the place of the wood's, in the style sheets. */
  colours: Record<
    `--${'wood-light' | 'wood-dark' | 'wood-edge' | 'groove' | 'label' | `${Side}-stone`}`,
    string
  >;
  /** All that lies on the ground colour, given the path of the lines. */
  surface(layout: Layout, lines: string): Layer[];
  stones: Record<Side, Layer[]>;
}

export const knownLooks = new Observable<Look[]>([]);

/** Null is the wood. A choice lapses with the win that earned it, if a player's record is deleted. */
export const chosenLook = derived(
  [knownLooks, settings, levelsBeaten],
  () =>
    knownLooks.value.find(
      ({ name, level }) => name === settings.value.look && levelsBeaten.value.has(`${level}`),
    ) ?? null,
);

const LONGEST_WAIT_MS = 2000;

/** Settles once the chosen look can be drawn. If it cannot be had, the wood will do. */
export async function fetchLook(): Promise<void> {
  if (!settings.value.look || knownLooks.value.length > 0) return;
  const file: Promise<{ LOOKS: Look[] }> = import(new URL(LOOKS_FILE, document.baseURI).href);
  await Promise.race([
    file.then(({ LOOKS }) => knownLooks.set(LOOKS), console.warn),
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
  ]);
}

// It may be chosen in another tab.
settings.listen(fetchLook);
