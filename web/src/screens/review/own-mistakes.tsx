// One's own mistakes: their place on Learn, and the exercises that it leads to.

import { useLayoutEffect, useState } from 'preact/hooks';
import { daysSince1970, today } from '../../base/day';
import { useObserved } from '../../base/observable';
import { studyWasm } from '../../core/study';
import { games } from '../../data/documents/games';
import { dueDay, type ListedMistake, mistakes } from '../../data/documents/mistakes';
import { reviews } from '../../data/documents/reviews';
import { to } from '../../data/routes';
import { Thumbnail } from '../../game/board/thumbnail';
import { dayInWords, messages, words } from '../../messages/study';
import type { Line } from '../../terms';
import { PlaceTile } from '../../ui/places';
import { useToday } from '../../ui/use-today';
import { titleOf } from '../history/opponents';
import { dueMistakes } from './due-mistakes';
import { recentGames } from './recent-games';
import { RetryView } from './retry-view';
import { worstWeaknesses } from './weaknesses';

const sourceOf = ({ game }: ListedMistake) =>
  `${titleOf(game)} · ${dayInWords(game.ended).replaceAll(' ', '\u00a0')}`;

function Position({ line }: { line: Line }) {
  const { board, side } = studyWasm.view(line);
  return <Thumbnail rules={line.rules} stones={board} flipped={side === 'black'} />;
}

/** How many are known and, on a day with none to try, when the next comes back. */
function Standing({ day, isDone }: { day: string; isDone: boolean }) {
  const days = [...mistakes.value.values()].map(dueDay);
  const known = days.filter((due) => due === undefined).length;
  const [next] = days.filter((due) => due !== undefined && due > day).sort();
  const text = words.mistakes;
  const sentences = [
    isDone && text.doneForToday,
    isDone && next && text.nextComesBack(daysSince1970(next) - daysSince1970(day)),
    known > 0 && text.knownOf(known, days.length),
  ].filter(Boolean);
  return sentences.length > 0 ? <p class="aside">{sentences.join(' ')}</p> : null;
}

function Weakness(weakness: ReturnType<typeof worstWeaknesses>[number]) {
  const { name, count, games, latest, lesson, theme } = weakness;
  const text = words.mistakes;
  return (
    <li class="weakness">
      {latest && <Position line={latest.exercise.line} />}
      <p>
        <b>{text.weaknesses[name]}</b> <span class="aside">{text.evidence(count, games)}</span>
      </p>
      <div class="row">
        <a class="button" href={to('lessons', lesson)}>
          {text.lesson} <span class="unseen">{words.lessons.texts[lesson].title}</span>
        </a>
        <a class="button" href={to('puzzles', theme)}>
          {messages.screens.puzzles} <span class="unseen">{words.themes[theme].name}</span>
        </a>
      </div>
    </li>
  );
}

/** For Learn: the mistake that is due, and what costs this player most. It may have nothing to show. */
export function OwnMistakes() {
  useObserved(games);
  useObserved(reviews);
  const tried = useObserved(mistakes);
  const day = useToday();
  const due = dueMistakes(day);
  const [first] = due;
  const worst = worstWeaknesses(recentGames());
  if (!first && tried.size + worst.length === 0) return null;
  return (
    <section class="column own-mistakes">
      <h2>{words.mistakes.title}</h2>
      {first && (
        <div class="places">
          <PlaceTile
            href={to('learn', 'mistakes')}
            picture={<Position line={first.line} />}
            name={words.mistakes.due(due.length)}
            note={sourceOf(first)}
            alive
          />
        </div>
      )}
      <Standing day={day} isDone={!first} />
      {worst.length > 0 && (
        <>
          <h3 class="aside">{words.mistakes.costsMost}</h3>
          <ul class="tile">
            {worst.map((weakness) => (
              <Weakness key={weakness.name} {...weakness} />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

/** The list is made once, as an attempt ends its mistake's being due. */
export function DueMistakes() {
  const [due] = useState(() => dueMistakes(today()));
  useLayoutEffect(() => {
    if (due.length === 0) location.replace(to('learn'));
  }, []);
  const retries = due.map((own) => ({
    turn: own,
    own,
    detail: sourceOf(own),
    source: games.value.has(own.game.id) ? to('review', 'game', own.game.id) : undefined,
  }));
  return <RetryView retries={retries} back={{ href: to('learn'), label: words.mistakes.finish }} />;
}
