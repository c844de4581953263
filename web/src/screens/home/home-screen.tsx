// What is alive: games to resume, today's run and puzzle, the next lesson, and one's progress.

import { daysSince1970 } from '../../base/day';
import { useObserved } from '../../base/observable';
import type { Tools } from '../../core/tools';
import { dailyRuns } from '../../data/documents/daily-runs';
import { freePlay, hasTwoPlayers, practicePlay } from '../../data/documents/free-game';
import { profile } from '../../data/documents/profile';
import { progress } from '../../data/documents/progress';
import { playingRating } from '../../data/documents/results';
import { useResults } from '../../data/documents/use-results';
import { to } from '../../data/routes';
import type { Services } from '../../game/run/services';
import { InstallButton } from '../../game/widgets/install';
import { LanguageChoice } from '../../game/widgets/language-choice';
import { Settings } from '../../game/widgets/settings';
import { messages } from '../../messages';
import { words } from '../../messages/study';
import type { View } from '../../terms/types';
import { Icon } from '../../ui/icon';
import { type Place, Places } from '../../ui/places';
import { StudyIcon } from '../../ui/study-icons';
import { useToday } from '../../ui/use-today';
import { titleOfPair } from '../free/match';
import { useStoredGame } from '../free/use-stored-game';
import { pathPlace } from '../lessons/path-screen';
import { nextLesson, titleOf } from '../lessons/syllabus';
import { Figures } from '../progress/figures';
import { standingOf } from '../puzzles/practice';
import { useDistantGames, waysToPlay } from './together';

const isUnderWay = ({ phase, line }: View) => phase !== 'over' && line.turns.length > 0;
const stonesOf = ({ board }: View) => words.home.stones(board.white.length, board.black.length);

function useGames({ studyWasm, game }: Services & Tools): Place[] {
  const run = useObserved(game.shown);
  const free = useStoredGame(studyWasm, freePlay);
  const practice = useStoredGame(studyWasm, practicePlay);
  const text = words.home;
  const isAlive = isUnderWay(run) || (run.streak > 0 && (run.phase !== 'over' || run.continues));
  const places: Place[] = [
    {
      href: to('game'),
      badge: <Icon name="stones" />,
      name: messages.screens.game,
      note: isAlive ? text.resume(`${messages.score.streak} ${run.streak}`) : text.streak,
      alive: isAlive,
    },
    free && isUnderWay(free.view)
      ? {
          href: to('play'),
          badge: <StudyIcon name="people" />,
          name: hasTwoPlayers(free.game)
            ? titleOfPair(free.game.names)
            : words.levels.title(free.game.level),
          note: text.resume(stonesOf(free.view)),
          alive: true,
        }
      : {
          href: to('play', 'new'),
          badge: <StudyIcon name="people" />,
          name: messages.screens.play,
          note: text.free,
        },
  ];
  if (useObserved(profile).prefersTradition) places.reverse();
  if (practice && isUnderWay(practice.view))
    places.push({
      href: to('practise'),
      badge: <StudyIcon name="hint" />,
      name: messages.screens.practise,
      note: text.resume(stonesOf(practice.view)),
      alive: true,
    });
  return places;
}

function useToDo({ studyWasm }: Tools): Place[] {
  const day = useToday();
  const run = useObserved(dailyRuns).get(day);
  const learned = useObserved(progress);
  const lesson = nextLesson(studyWasm, learned);
  const puzzle = studyWasm.dailyPuzzle(daysSince1970(day));
  const text = words.home;
  return [
    {
      href: to('daily'),
      badge: <StudyIcon name="day" />,
      name: messages.screens.daily,
      note: !run
        ? text.daily
        : (run.ended ? text.dailyDone : text.resume)(words.daily.wins(run.streak)),
      alive: run?.ended === false,
    },
    {
      href: to('puzzles', 'daily'),
      badge: <Icon name="puzzles" />,
      name: words.puzzles.daily,
      note: words.puzzles.dailyNote[standingOf(learned, puzzle?.id)],
    },
    ...(lesson
      ? [
          {
            href: to('lessons', lesson),
            badge: <Icon name="learn" />,
            name: words.lessons.nextLesson,
            note: titleOf(lesson),
          },
        ]
      : []),
  ];
}

export function HomeScreen(props: Services & Tools) {
  const results = useResults(props.studyWasm);
  const text = words.home;
  return (
    <main class="page home">
      <div class="actions spread">
        <h1 tabIndex={-1}>{messages.title}</h1>
        <LanguageChoice />
      </div>
      <Places places={[...useDistantGames(props.studyWasm), ...useGames(props), pathPlace()]} />
      <h2>{words.online.together}</h2>
      <Places places={waysToPlay()} />
      <h2>{text.today}</h2>
      <Places places={useToDo(props)} />
      <h2>{text.yours}</h2>
      <Figures rating={results && playingRating(props.studyWasm, results)} />
      <Places
        places={[
          {
            href: to('progress'),
            badge: <StudyIcon name="chart" />,
            name: messages.screens.progress,
            note: text.progress,
          },
          {
            href: to('history'),
            badge: <StudyIcon name="list" />,
            name: messages.screens.history,
            note: text.history,
          },
        ]}
      />
      <h2>{text.settings}</h2>
      <div class="setup">
        <Settings />
        <InstallButton />
      </div>
    </main>
  );
}
