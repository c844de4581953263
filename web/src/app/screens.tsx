import { useObserved } from '../base/observable';
import { profile } from '../data/documents/profile';
import { mayHaveSeats } from '../data/documents/run-games';
import { account } from '../data/player/account';
import { type ScreenName, to } from '../data/routes';
import { Failure, Loading } from '../game/widgets/splash';
import { messages } from '../messages';
import { StreakScreen } from '../screens/streak/streak-screen';
import { Introduction } from '../screens/welcome/introduction';
import type { RunView } from '../terms';
import { ButtonLink } from '../ui/button';
import { Offer } from '../ui/offer';
import { savesData } from './offline';
import { usePages, useStudy } from './use-study';
import { WarmUp } from './warm-up';

/** They come with the study's script, and do not wait for its master, which is far larger. */
const PAGES = ['guide', 'hall', 'watch'] as const;

export type PageName = (typeof PAGES)[number];
export type StudyScreenName = Exclude<ScreenName, PageName | 'game' | 'intro' | 'warmup'>;

const isPage = (screen: ScreenName): screen is PageName => PAGES.some((page) => page === screen);

export function screenNamed(name = ''): ScreenName {
  return Object.hasOwn(messages.screens, name) ? (name as ScreenName) : 'game';
}

/** What is offered after a loss. The study chooses it, and without that there is still the guide. */
function Help({ run }: { run: RunView }) {
  const { part: study, failure } = useStudy(!savesData());
  if (study) return <study.AfterLoss run={run} />;
  const words = messages.result;
  return failure || savesData() ? (
    <Offer text={words.hardGame} link={{ href: to('guide'), label: messages.guide.title }} />
  ) : (
    <Offer text={words.looking} />
  );
}

export function Screen({ screen }: { screen: ScreenName }) {
  const pages = usePages(isPage(screen));
  const { introduced } = useObserved(profile);
  const introduces = screen === 'intro' || (screen === 'game' && !introduced);
  const needsStudy = !(isPage(screen) || ['game', 'intro', 'warmup'].includes(screen));
  // It is the study that watches online games, syncs, and plays the warm-up after the introduction.
  const syncs = useObserved(account)?.syncs;
  const study = useStudy(needsStudy || syncs || mayHaveSeats() || (introduces && !savesData()));
  if (introduces) return <Introduction />;
  if (screen === 'warmup') return <WarmUp />;
  if (screen === 'game') return <StreakScreen Help={Help} />;
  if (isPage(screen)) {
    const Page = pages.part?.[screen];
    if (Page) return <Page />;
  } else if (study.part) return <study.part.Screen Help={Help} screen={screen} />;
  const { failure, retry } = isPage(screen) ? pages : study;
  // The streak needs none of what is missing, and Play is the only other way to it.
  const streak = <ButtonLink label={messages.screens.game} href={to('game')} />;
  if (!failure)
    return <Loading title={messages.screens[screen]}>{screen === 'play' && streak}</Loading>;
  const mayReturn = failure === 'unreachable';
  return (
    <Failure
      message={mayReturn ? messages.studyUnreachable : messages.studyFailed}
      onRetry={mayReturn ? retry : undefined}
    >
      {streak}
    </Failure>
  );
}
