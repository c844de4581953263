import { useObserved } from '../../base/observable';
import { progress } from '../../data/documents/progress';
import { to } from '../../data/routes';
import { Face } from '../../game/faces/face';
import { words } from '../../messages/study';
import { ALL_LEVELS, LEVELS } from '../../terms';
import { Places } from '../../ui/places';

/** With no results to show, the first animal that is unbeaten offers a game. */
export function Invitation({ note }: { note: string }) {
  const { beaten } = useObserved(progress);
  const level = ALL_LEVELS.find((one) => !beaten.includes(one)) ?? LEVELS;
  const place = {
    href: to('play', 'new', level),
    picture: <Face level={level} mood="pleased" />,
    name: words.you.play(words.levels.names[level - 1] ?? ''),
    note,
    alive: true,
  };
  return (
    <div class="first-game">
      <Places places={[place]} />
    </div>
  );
}
