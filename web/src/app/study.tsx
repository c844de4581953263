// The screens beyond the streak game. They, the master and their styles load only when one is opened.

import { expectGame } from '../core/adviser';
import { compile, startWasm } from '../core/calls';
import type { StudyWasm } from '../core/exports';
import { hasSimd } from '../core/simd';
import { setStudy } from '../core/study';
import { keepGames } from '../data/documents/keep-games';
import { documentsReady } from '../data/documents/registry';
import { watchSearch } from '../data/online/search';
import { watchPublicName } from '../data/player/public-name';
import { route } from '../data/route';
import { startAttending } from '../data/school/attendance';
import { followHomework } from '../data/school/homework';
import { startSync } from '../data/sync/schedule';
import { Face } from '../game/faces/face';
import { watchGames } from '../game/remote/watcher';
import { AnalysisScreen } from '../screens/analysis/analysis-screen';
import { EditorScreen } from '../screens/analysis/editor-screen';
import { ClubScreen } from '../screens/club/club-screen';
import { CollectionScreen } from '../screens/collection/collection-screen';
import { SharedScreen } from '../screens/collection/shared-screen';
import { DailyScreen } from '../screens/daily/daily-screen';
import { ExplorerScreen } from '../screens/explorer/explorer-screen';
import { FreeScreen } from '../screens/free/free-screen';
import { PracticeScreen } from '../screens/free/practice-screen';
import { GuideScreen } from '../screens/guide/guide-screen';
import { HallScreen } from '../screens/hall/hall-screen';
import { RunScreen } from '../screens/hall/run-screen';
import { WatchScreen } from '../screens/hall/watch-screen';
import { LearnScreen } from '../screens/learn/learn-screen';
import { LessonsScreen } from '../screens/learn/lessons-screen';
import { PuzzlesScreen } from '../screens/learn/puzzles-screen';
import { AfterLoss } from '../screens/lessons/after-loss';
import { LinkScreen } from '../screens/link/link-screen';
import { OnlineScreen } from '../screens/online/online-screen';
import { SearchBar } from '../screens/online/search-bar';
import { PlayerScreen } from '../screens/player/player-screen';
import { RankingScreen } from '../screens/player/ranking-screen';
import { ProjectorScreen } from '../screens/projector/projector-screen';
import { ClassBar } from '../screens/pupil/class-bar';
import { countMistakes } from '../screens/pupil/count-mistakes';
import { ReviewScreen } from '../screens/review/review-screen';
import type { HelpProps } from '../screens/streak/result-card';
import { StudyScreen } from '../screens/study/study-screen';
import { openWarmUp } from '../screens/welcome/warm-up';
import { YouScreen } from '../screens/you/you-screen';
import { startChores } from './chores';
import { keepStudyOffline } from './offline';
import type { StudyScreenName } from './screens';

const SCREENS = {
  learn: LearnScreen,
  study: StudyScreen,
  you: YouScreen,
  practise: PracticeScreen,
  play: FreeScreen,
  online: OnlineScreen,
  club: ClubScreen,
  player: PlayerScreen,
  ranking: RankingScreen,
  projector: ProjectorScreen,
  link: LinkScreen,
  daily: DailyScreen,
  analyse: AnalysisScreen,
  edit: EditorScreen,
  collection: CollectionScreen,
  shared: SharedScreen,
  review: ReviewScreen,
  lessons: LessonsScreen,
  puzzles: PuzzlesScreen,
  run: RunScreen,
  explore: ExplorerScreen,
};

function loadStyles(): Promise<unknown> {
  const link = Object.assign(document.createElement('link'), {
    rel: 'stylesheet',
    href: STUDY_STYLE_FILE,
  });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new Error(STUDY_STYLE_FILE));
  });
}

const styles = loadStyles();

export async function openPages() {
  await styles;
  return { guide: GuideScreen, hall: HallScreen, watch: WatchScreen, Face };
}

export async function openStudy() {
  if (route.value[0] === 'play') expectGame();
  const file = hasSimd() ? STUDY_WASM_FILE : PLAIN_STUDY_WASM_FILE;
  const [module] = await Promise.all([compile(file), styles, documentsReady()]);
  keepStudyOffline();
  setStudy(await startWasm<StudyWasm>(module), module);
  await keepGames();
  watchGames();
  startSync();
  followHomework();
  startAttending();
  countMistakes();
  watchPublicName();
  watchSearch();
  startChores();
  return {
    Screen({ screen, Help }: HelpProps & { screen: StudyScreenName }) {
      const Shown = SCREENS[screen];
      return <Shown Help={Help} />;
    },
    AfterLoss,
    SearchBar,
    ClassBar,
    openWarmUp,
  };
}
