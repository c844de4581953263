// The switch that shows which of one's stones can be taken, and the marks that it draws.

import { useObserved } from '../../base/observable';
import { choose, settings } from '../../data/documents/profile';
import { words } from '../../messages/study';
import { type Capture, type RulesName, type Threat, TRAITS } from '../../terms';
import { StudyButton } from '../../ui/study-icons';
import type { Layout } from '../board/layout';
import { arrowPath } from '../board/marks';
import type { Scene } from '../board/scene';

export const useThreatsShown = () => useObserved(settings).threats ?? false;

export const hasThreats = (rules: RulesName) => TRAITS[rules].captures;

export function ThreatsSwitch({ rules }: { rules: RulesName }) {
  const shown = useThreatsShown();
  if (!hasThreats(rules)) return null;
  return (
    <StudyButton
      icon="threat"
      label={words.threats.show}
      pressed={shown}
      onClick={() => choose({ threats: !shown })}
    />
  );
}

export const stonesUnder = (threats: Threat[]) => threats.flatMap(({ stones }) => stones);

/** A step that opens a turn is drawn boldly, and a later step of a chain thinly. */
function Arrows({ layout, threats }: { layout: Layout; threats: Threat[] }) {
  const arrows = new Map(
    threats.flatMap(({ steps }) =>
      steps.map(({ from, to, capture }, index) => [
        `${from} ${to} ${capture}`,
        { look: `${capture} ${index > 0 ? 'later' : ''}`, path: arrowPath(layout, from, to, 12) },
      ]),
    ),
  );
  return (
    <g>
      {[...arrows].map(([key, { look, path }]) => (
        <g key={key} class={`threat ${look}`}>
          <path class="halo" d={path} />
          <path d={path} />
        </g>
      ))}
    </g>
  );
}

/** They take the place of the last turn's marks, with which they would be confused. */
export function withThreats(scene: Scene, threats: Threat[]): Scene {
  if (threats.length === 0) return scene;
  const takenBy = (way: Capture) =>
    stonesUnder(threats.filter(({ steps }) => steps.at(-1)?.capture === way));
  return {
    ...scene,
    path: [],
    rings: { approach: takenBy('approach'), withdrawal: takenBy('withdrawal') },
    overlay: (layout) => <Arrows layout={layout} threats={threats} />,
  };
}
