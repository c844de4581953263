import { useMemo, useRef, useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { usualStart } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { known } from '../../data/documents/known';
import { noteMarks } from '../../data/documents/marks';
import { type ExploredRules, linkToExplorer } from '../../data/explorer-file';
import { to } from '../../data/routes';
import { Exercise } from '../../game/exercise/exercise-view';
import type { Assignment } from '../../game/exercise/use-attempt';
import { messages, words } from '../../messages/study';
import type { Side } from '../../terms';
import { Button, ButtonLink } from '../../ui/button';
import { Page } from '../../ui/page';
import { type Card, cardsOf, type Known, nextCard } from './cards';

interface Props {
  file: Uint8Array;
  rules: ExploredRules;
  side: Side;
}

const countKnown = (cards: Card[], answers: Known) =>
  cards.filter(({ id }) => answers.get(id)).length;

interface CardProps {
  card: Card;
  side: Side;
  detail: string;
  onNext: () => void;
}

function CardView({ card, side, detail, onNext }: CardProps) {
  const missed = useRef(false);
  const { id, line, answers } = card;
  const text = words.drill;
  const last = line.turns.at(-1);
  const assignment: Assignment = {
    start: line,
    announces: true,
    task: last ? text.task(last) : text.first,
    get praise() {
      return missed.current ? text.comesBack : text.right;
    },
    astray: text.astray,
    mark(played, give) {
      const after = studyWasm.positionsAlong(played).at(-1);
      give({ mark: answers.some((turn) => turn.after === after) ? 'solved' : 'wrong', points: [] });
      return undefined;
    },
    answer: () => answers[0]?.turn ?? '',
    onMiss() {
      missed.current = true;
    },
    onSolved() {
      noteMarks();
      known.change(id, () => !missed.current);
    },
  };
  return (
    <Exercise
      assignment={assignment}
      title={text.as(side)}
      detail={() => detail}
      back={{ href: to('study'), label: messages.screens.study }}
    >
      <ButtonLink label={messages.screens.explore} href={linkToExplorer(line)} />
      <Button label={words.exercise.next} look="primary" onClick={onNext} />
    </Exercise>
  );
}

export function DrillView({ file, rules, side }: Props) {
  const answers = useObserved(known);
  const cards = useMemo(() => cardsOf(file, rules, side), []);
  const [{ card, round }, setAsked] = useState(() => ({
    card: nextCard(cards, answers),
    round: 0,
  }));
  const next = () => setAsked({ card: nextCard(cards, known.value, card), round: round + 1 });
  const text = words.drill;
  const detail = `${words.rules[rules]} · ${text.known(countKnown(cards, answers), cards.length)}`;
  if (card) return <CardView key={round} card={card} side={side} detail={detail} onNext={next} />;
  function restart() {
    for (const { id } of cards) known.change(id, () => false);
    next();
  }
  return (
    <Page title={text.as(side)} lead={text.done(cards.length)}>
      <div class="actions start">
        <ButtonLink
          label={messages.screens.explore}
          look="primary"
          href={linkToExplorer(usualStart(rules))}
        />
        <Button label={text.again} onClick={restart} />
      </div>
    </Page>
  );
}
