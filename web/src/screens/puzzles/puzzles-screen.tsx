import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { daysSince1970 } from '../../base/day';
import { useObserved } from '../../base/observable';
import { studyWasm } from '../../core/study';
import { choose, settings } from '../../data/documents/profile';
import { progress } from '../../data/documents/progress';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { messages, words } from '../../messages/study';
import { Choices } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { type Place, Places } from '../../ui/places';
import { StudyIcon } from '../../ui/study-icons';
import { useToday } from '../../ui/use-today';
import {
  isMode,
  isTheme,
  missedPuzzles,
  PUZZLE_RULES,
  ratingOf,
  setNextPuzzle,
  standingOf,
} from './practice';
import { PuzzleView } from './puzzle-view';

function Choice({ lost }: { lost: boolean }) {
  const now = useObserved(progress);
  const text = words.puzzles;
  const daily = studyWasm.dailyPuzzle(daysSince1970(useToday()));
  const facts = studyWasm.puzzleFacts();
  const missed = missedPuzzles(now).length;
  const place = (mode: 'daily' | 'rated' | 'missed', badge: VNode, note: string): Place => ({
    href: to('puzzles', mode),
    badge,
    name: text[mode],
    note,
  });
  return (
    <Page
      name="puzzles"
      title={messages.screens.puzzles}
      lead={text.lead}
      fault={lost && text.unknown}
    >
      <Places
        places={[
          place('daily', <StudyIcon name="day" />, text.dailyNote[standingOf(now, daily?.id)]),
        ]}
      />
      <div class="setup">
        <Choices
          label={words.rulesLabel}
          options={PUZZLE_RULES}
          nameOf={(rules) => (rules ? words.rules[rules] : text.anyRules)}
          value={useObserved(settings).puzzleRules}
          onChange={(puzzleRules) => choose({ puzzleRules })}
        />
      </div>
      <Places
        places={[
          place(
            'rated',
            <Icon name="puzzles" />,
            text.ratedNote(ratingOf(now), now.tried.length, facts.count),
          ),
          ...(missed > 0
            ? [place('missed', <StudyIcon name="redo" />, text.missedNote(missed))]
            : []),
        ]}
      />
      <h2>{text.byTheme}</h2>
      <Places
        places={Object.keys(facts.themes)
          .filter(isTheme)
          .map((theme) => ({
            href: to('puzzles', theme),
            ...words.themes[theme],
          }))}
      />
    </Page>
  );
}

/** An address with a mode and no puzzle gives way to that of the next puzzle, which a reload keeps. */
export function PuzzlesScreen() {
  const [, mode, id] = useRoute();
  useLayoutEffect(() => {
    if (!isMode(mode) || id) return;
    const next = setNextPuzzle(mode);
    location.replace(next ? to('puzzles', mode, next.id) : to('puzzles'));
  }, [mode, id]);
  if (!isMode(mode)) return <Choice lost={false} />;
  if (!id) return null;
  const puzzle = studyWasm.puzzle(id);
  if (!puzzle) return <Choice lost />;
  return <PuzzleView key={id} mode={mode} puzzle={puzzle} />;
}
