import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { messages } from '../../messages';
import type { View } from '../../terms';
import { memo } from '../../ui/memo';

interface Props {
  view: Pick<View, 'first' | 'opening'>;
  turns: string[];
  /** How many of the turns have been played, if not all. */
  at?: number;
  /** Makes each turn a button. */
  onGo?: (at: number) => void;
  /** Whether another turn has been tried in place of this one. */
  forks?: (index: number) => boolean;
  /** What stands under a turn, where there is room for it. */
  noteOn?: (index: number) => ComponentChildren;
}

/** The opening's name is shown whole or not at all. */
const noteScroll = ({ currentTarget: box }: { currentTarget: HTMLElement }) =>
  box.toggleAttribute('data-scrolled', box.scrollLeft > 4);

interface TurnProps extends Pick<Props, 'onGo'> {
  turn: string;
  index: number;
  /** 1 if Black began. */
  skipped: number;
  isCurrent: boolean;
  isFork: boolean | undefined;
  note: ComponentChildren;
  words: typeof messages.moves;
}

const Turn = memo(({ turn, index, skipped, isCurrent, isFork, note, words, onGo }: TurnProps) => {
  const black = (index + skipped) % 2 === 1;
  const current = isCurrent ? 'step' : undefined;
  const look = isFork ? 'turn fork' : 'turn';
  return (
    <>
      <li class={black ? 'black' : 'white'}>
        {(!black || index === 0) && (
          <span class="number">{words.number((index + skipped + 2) >> 1, black)}</span>
        )}
        {onGo ? (
          <button
            type="button"
            class={look}
            tabIndex={-1}
            aria-current={current}
            onClick={() => onGo(index + 1)}
          >
            {turn}
          </button>
        ) : (
          <span class={look} aria-current={current}>
            {turn}
          </span>
        )}
      </li>
      {note && <li class="note">{note}</li>}
    </>
  );
});

/** A strip on a phone, and two columns where there is room. */
export function MoveList({ view, turns, at = turns.length, onGo, forks, noteOn }: Props) {
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>('[aria-current]');
    // scrollIntoView would move the page as well.
    box?.scrollTo(
      current ? current.offsetLeft - (box.clientWidth - current.offsetWidth) / 2 : 0,
      current ? current.offsetTop - box.clientHeight / 2 : 0,
    );
  }, [at, turns]);
  const skipped = Number(view.first === 'black');
  return (
    <section
      ref={list}
      onScroll={noteScroll}
      class="row moves"
      aria-label={messages.moves.label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
    >
      {view.opening && (
        <p class="strong opening" lang="mg">
          {view.opening}
        </p>
      )}
      {turns.length === 0 && <p class="aside">{messages.moves.none}</p>}
      <ol>
        {turns.map((turn, index) => (
          <Turn
            key={index}
            {...{ turn, index, skipped, onGo }}
            isCurrent={index + 1 === at}
            isFork={forks?.(index)}
            note={noteOn?.(index)}
            words={messages.moves}
          />
        ))}
      </ol>
    </section>
  );
}
