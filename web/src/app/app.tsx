import { useLayoutEffect, useRef } from 'preact/hooks';
import { networkAddress } from '../base/address';
import { awaited } from '../base/notices';
import { useObserved } from '../base/observable';
import { WAS_SEARCHING } from '../data/online/search-key';
import { useRoute } from '../data/route';
import { Materials } from '../game/board/materials';
import { language, messages } from '../messages';
import { focusHeading } from '../ui/focus';
import { useScrollPlace } from '../ui/place';
import { Navigation } from './navigation';
import { NoticeBar } from './notice-bar';
import { Screen, screenNamed } from './screens';
import { useStudy } from './use-study';

export function App() {
  const [first, ...rest] = useRoute();
  const screen = screenNamed(first);
  const opened = useRef(false);
  useObserved(language);
  useObserved(networkAddress);
  // A club's address may be that of a class's tournament.
  const name =
    screen === 'club' && rest.length > 0 ? messages.tournament : messages.screens[screen];
  const title = screen === 'game' ? messages.title : `${name} · ${messages.title}`;
  const call = useObserved(awaited);
  document.title = call ? `● ${messages[call]} · ${title}` : title;
  useLayoutEffect(() => {
    if (opened.current) focusHeading();
    opened.current = true;
  }, [screen]);
  const study = useStudy(WAS_SEARCHING).part;
  useScrollPlace([first, ...rest].join('/'));
  return (
    <>
      <Materials />
      <Navigation
        screen={screen}
        call={call === 'yourTurn' && screen === 'online' ? undefined : call}
      />
      <NoticeBar />
      {study && <study.SearchBar />}
      {study && <study.ClassBar />}
      <Screen screen={screen} />
    </>
  );
}
