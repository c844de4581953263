// What is alive: games to resume, today's run and puzzle, the next lesson, and one's progress.

import type { VNode } from 'preact';
import { daysSince1970 } from '../../base/day';
import { useObserved } from '../../base/observable';
import { studyWasm } from '../../core/study';
import { dailyRuns } from '../../data/documents/daily-runs';
import { games, listOf } from '../../data/documents/games';
import { profile } from '../../data/documents/profile';
import { progress } from '../../data/documents/progress';
import { playingRating, useResults } from '../../data/documents/results';
import { seats } from '../../data/documents/seats';
import { type ScreenName, to } from '../../data/routes';
import { HAS_SERVER } from '../../data/server/online-api';
import { isTonight } from '../../data/server/seating';
import { streakGame } from '../../game/run/streak-game';
import { InstallButton } from '../../game/widgets/install';
import { LanguageChoice } from '../../game/widgets/language-choice';
import { Settings } from '../../game/widgets/settings';
import { messages, words } from '../../messages/study';
import { Icon } from '../../ui/icon';
import { type Place, Places } from '../../ui/places';
import { StudyIcon } from '../../ui/study-icons';
import { useToday } from '../../ui/use-today';
import { underWay } from '../history/under-way';
import { pathPlace } from '../lessons/path-screen';
import { nextLesson, titleOf } from '../lessons/syllabus';
import { useOwnGames } from '../online/own-games';
import { Figures } from '../you/figures';
import { standingOf } from '../puzzles/practice';

/** So many games on this device are offered here. History has them all. */
const RESUMED = 3;

/** A screen, under its own name. */
const placeOf = (screen: ScreenName, badge: VNode, note: string): Place => ({
  href: to(screen),
  badge,
  name: messages.screens[screen],
  note,
});

/** Those in which it is the player's turn come first. */
function useDistantGames(byLink: Place[]): Place[] {
  const clubs = useObserved(seats).clubs.filter(isTonight);
  const evenings = clubs.map(({ id, name }) => ({
    ...placeOf('club', <Icon name="hall" />, messages.screens.club),
    href: to('club', id),
    name,
  }));
  return [...useOwnGames(), ...byLink, ...evenings].sort(
    (a, b) => Number(!a.alive) - Number(!b.alive),
  );
}

function waysToPlay(): Place[] {
  const text = words.online;
  const invite = { badge: <StudyIcon name="send" />, name: text.invite };
  if (!HAS_SERVER) return [{ ...invite, href: to('link', 'new'), note: words.link.note }];
  return [
    { ...invite, href: to('online', 'new'), note: text.inviteNote },
    { ...placeOf('online', <StudyIcon name="globe" />, text.lobbyNote), name: text.lobby },
    placeOf('club', <Icon name="hall" />, words.club.note),
  ];
}

function useGames(): Place[] {
  const run = useObserved(streakGame.shown);
  const own = underWay(listOf(useObserved(games)));
  const byLink = own.filter(({ game }) => game.opponent.kind === 'friend');
  const here = own.filter((place) => !byLink.includes(place)).slice(0, RESUMED);
  const text = words.home;
  const isAlive =
    run.phase === 'over' ? run.streak > 0 && run.continues : run.streak + run.line.turns.length > 0;
  const note = isAlive ? text.resume(`${messages.score.streak} ${run.streak}`) : text.streak;
  const places = [
    { ...placeOf('game', <Icon name="stones" />, note), alive: isAlive },
    { ...placeOf('play', <StudyIcon name="people" />, text.free), href: to('play', 'new') },
  ];
  if (useObserved(profile).prefersTradition) places.reverse();
  return [...useDistantGames(byLink), ...here, ...places];
}

function useToDo(): Place[] {
  const day = useToday();
  const run = useObserved(dailyRuns).get(day);
  const learned = useObserved(progress);
  const lesson = nextLesson(learned);
  const puzzle = studyWasm.dailyPuzzle(daysSince1970(day));
  const text = words.home;
  const note = run
    ? (run.ended ? text.dailyDone : text.resume)(words.daily.wins(run.streak))
    : text.daily;
  const places: Place[] = [
    { ...placeOf('daily', <StudyIcon name="day" />, note), alive: run?.ended === false },
    {
      href: to('puzzles', 'daily'),
      badge: <Icon name="puzzles" />,
      name: words.puzzles.daily,
      note: words.puzzles.dailyNote[standingOf(learned, puzzle?.id)],
    },
  ];
  if (!lesson) return places;
  const next = { href: to('lessons', lesson), badge: <Icon name="learn" />, note: titleOf(lesson) };
  return [...places, { ...next, name: words.lessons.nextLesson }];
}

export function HomeScreen() {
  const results = useResults();
  const text = words.home;
  return (
    <main class="page home">
      <div class="actions spread">
        <h1 tabIndex={-1}>{messages.title}</h1>
        <LanguageChoice />
      </div>
      <Places places={[...useGames(), pathPlace()]} />
      <h2>{words.online.together}</h2>
      <Places places={waysToPlay()} />
      <h2>{text.today}</h2>
      <Places places={useToDo()} />
      <h2>{text.yours}</h2>
      <Figures rating={playingRating(results)} />
      <h2>{text.settings}</h2>
      <div class="setup">
        <Settings />
        <InstallButton />
      </div>
    </main>
  );
}
