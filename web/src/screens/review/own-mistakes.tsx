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
import { dayInWords, words } from '../../messages/study';
import { ButtonLink } from '../../ui/button';
import { PlaceTile } from '../../ui/places';
import { useToday } from '../../ui/use-today';
import { titleOf } from '../history/opponents';
import { dueMistakes } from './due-mistakes';
import { recentGames } from './recent-games';
import { RetryView } from './retry-view';
import { worstWeaknesses } from './weaknesses';

const sourceOf = ({ game }: ListedMistake) => `${titleOf(game)} · ${dayInWords(game.ended)}`;

function DueTile({ first, count }: { first: ListedMistake; count: number }) {
  const { board, side } = studyWasm.view(first.line);
  return (
    <div class="places">
      <PlaceTile
        href={to('review', 'mistakes')}
        picture={<Thumbnail rules={first.line.rules} stones={board} flipped={side === 'black'} />}
        name={words.mistakes.due(count)}
        note={sourceOf(first)}
      />
    </div>
  );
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

function Weakness({ name, count, games, lesson, theme }: ReturnType<typeof worstWeaknesses>[0]) {
  const text = words.mistakes;
  return (
    <li class="tile weakness">
      <p>
        <b>{text.weaknesses[name]}</b> <span class="aside">{text.evidence(count, games)}</span>
      </p>
      <div class="row">
        <ButtonLink
          label={text.lesson(words.lessons.texts[lesson].title)}
          href={to('lessons', lesson)}
        />
        <ButtonLink label={text.puzzles(words.themes[theme].name)} href={to('puzzles', theme)} />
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
      {first && <DueTile first={first} count={due.length} />}
      <Standing day={day} isDone={!first} />
      {worst.length > 0 && (
        <>
          <h3 class="aside">{words.mistakes.costsMost}</h3>
          <ul>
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
