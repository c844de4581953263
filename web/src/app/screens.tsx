import { mayHaveSeats } from '../data/documents/run-games';
import type { ScreenName } from '../data/routes';
import { Failure, Loading } from '../game/widgets/splash';
import { messages } from '../messages';
import { StreakScreen } from '../screens/streak/streak-screen';
import { Help } from './help';
import { usePages, useStudy } from './use-study';

/** They come with the study's script, and do not wait for its master, which is far larger. */
const PAGES = ['guide', 'hall', 'watch'] as const;

export type PageName = (typeof PAGES)[number];
export type StudyScreenName = Exclude<ScreenName, PageName | 'game'>;

const isPage = (screen: ScreenName): screen is PageName => PAGES.some((page) => page === screen);

export function screenNamed(name = ''): ScreenName {
  // An address that has been given out.
  if (name === 'more') return 'home';
  return Object.hasOwn(messages.screens, name) ? (name as ScreenName) : 'game';
}

export function Screen({ screen }: { screen: ScreenName }) {
  const pages = usePages(isPage(screen));
  // It is the study that watches online games.
  const study = useStudy(!(screen === 'game' || isPage(screen)) || mayHaveSeats());
  if (screen === 'game') return <StreakScreen Help={Help} />;
  if (isPage(screen)) {
    const Page = pages.part?.[screen];
    if (Page) return <Page />;
  } else if (study.part) return <study.part.Screen Help={Help} screen={screen} />;
  const { failure, retry } = isPage(screen) ? pages : study;
  if (failure === 'unreachable')
    return <Failure message={messages.studyUnreachable} onRetry={retry} />;
  if (failure) return <Failure message={messages.studyFailed} />;
  return <Loading title={messages.screens[screen]} />;
}
