import { mayHaveSeats } from '../data/documents/run-games';
import type { ScreenName } from '../data/routes';
import type { Services } from '../game/run/services';
import { Failure, Loading } from '../game/widgets/splash';
import { messages } from '../messages';
import { GuideScreen } from '../screens/guide/guide-screen';
import { StreakScreen } from '../screens/streak/streak-screen';
import { useStudy } from './use-study';

const FIRST_SCREENS = {
  game: StreakScreen,
  guide: GuideScreen,
};

export type StudyScreenName = Exclude<ScreenName, keyof typeof FIRST_SCREENS>;

export function screenNamed(name = ''): ScreenName {
  // An address that has been given out.
  if (name === 'more') return 'home';
  return Object.hasOwn(messages.screens, name) ? (name as ScreenName) : 'game';
}

function isInStudy(screen: ScreenName): screen is StudyScreenName {
  return !Object.hasOwn(FIRST_SCREENS, screen);
}

export function Screen({ screen, ...services }: Services & { screen: ScreenName }) {
  // It is the study that watches online games.
  const { study, failure, retry } = useStudy(isInStudy(screen) || mayHaveSeats());
  if (!isInStudy(screen)) {
    const First = FIRST_SCREENS[screen];
    return <First {...services} />;
  }
  if (study) return <study.Screen {...services} screen={screen} />;
  if (failure === 'unreachable')
    return <Failure message={messages.studyUnreachable} onRetry={retry} />;
  if (failure) return <Failure message={messages.studyFailed} />;
  return <Loading title={messages.screens[screen]} />;
}
