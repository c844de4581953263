import { useEffect, useState } from 'preact/hooks';
import { GuideScreen } from './guide/guide-screen';
import { HallScreen } from './hall/hall-screen';
import { WatchScreen } from './hall/watch-screen';
import { messages } from './messages';
import type { Services } from './services';
import { StreakScreen } from './streak/streak-screen';
import type { openStudy } from './study/study';
import { Button } from './ui/button';

const FIRST_SCREENS = {
  game: StreakScreen,
  guide: GuideScreen,
  hall: HallScreen,
  watch: WatchScreen,
};

export type ScreenName = keyof typeof messages.screens;
export type StudyScreenName = Exclude<ScreenName, keyof typeof FIRST_SCREENS>;

export function screenNamed(name = ''): ScreenName {
  return Object.hasOwn(messages.screens, name) ? (name as ScreenName) : 'game';
}

export function isInStudy(screen: ScreenName): screen is StudyScreenName {
  return !Object.hasOwn(FIRST_SCREENS, screen);
}

export function Failure({ message, cause }: { message: string; cause: unknown }) {
  return (
    <main class="splash">
      <h1 tabIndex={-1}>{messages.title}</h1>
      <p role="alert">{message}</p>
      <p class="aside">{String(cause)}</p>
      <Button label={messages.reload} look="primary" onClick={() => location.reload()} />
    </main>
  );
}

interface Loaded {
  Study?: Awaited<ReturnType<typeof openStudy>>;
  cause?: unknown;
}

let loading: Promise<Loaded> | undefined;

export function Screen({ screen, ...services }: Services & { screen: ScreenName }) {
  const [{ Study, cause }, setLoaded] = useState<Loaded>({});
  const wanted = isInStudy(screen);
  useEffect(() => {
    if (!wanted) return;
    loading ??= import('./study/study')
      .then(async ({ openStudy }) => ({ Study: await openStudy() }))
      .catch((cause: unknown) => ({ cause }));
    void loading.then(setLoaded);
  }, [wanted]);
  if (!isInStudy(screen)) {
    const First = FIRST_SCREENS[screen];
    return <First {...services} />;
  }
  if (Study) return <Study {...services} screen={screen} />;
  if (cause) return <Failure message={messages.studyFailed} cause={cause} />;
  return (
    <main class="splash">
      <h1 class="unseen" tabIndex={-1}>
        {messages.screens[screen]}
      </h1>
      <p role="status">{messages.loading}</p>
    </main>
  );
}
