// A record's heading, the choice of its chapters, and the chapter that is open.
import { useMemo, useState } from 'preact/hooks';
import { attempt, WasmError } from '../../core/calls';
import type { ViewerWasm } from '../../core/exports';
import type { ViewerOptions } from '../../data/viewer-address';
import { type Cause, SIDES, type Tag } from '../../terms';
import { Chapter } from './chapter';
import type { Source } from './source';
import { words } from './words';

const tagIn = (tags: Tag[], wanted: string) =>
  tags.find(({ name }) => name.toLowerCase() === wanted)?.value;

const sideNamed = (name = '') => SIDES.find((side) => side === name.toLowerCase());

/** Other programs write a question mark for a player who is not known. */
function playersIn(tags: Tag[]): string {
  const names = SIDES.map((side) => tagIn(tags, side)?.replace(/^\?$/, ''));
  return names.some(Boolean)
    ? SIDES.map((side, i) => names[i] || words.sides[side]).join(' – ')
    : '';
}

const Fault = ({ cause }: { cause: Cause | undefined }) => (
  <p role="alert" class="notice">
    {cause ? words.unreadable(words.cause(cause)) : words.noSuchChapter}
  </p>
);

interface Props {
  core: ViewerWasm;
  source: Source;
  options: ViewerOptions;
}

export function Viewer({ core, source, options }: Props) {
  const [chosen, choose] = useState<number>();
  const index = chosen ?? Math.max(Number.parseInt(options.chapter ?? '', 10) || 1, 1) - 1;
  const opened = useMemo(() => attempt(() => core.openChapter(source.bytes, index)), [index]);
  if (opened instanceof WasmError) return <Fault cause={opened.cause} />;

  const { chapters, game, fault } = opened;
  const tags = chapters[index]?.tags ?? [];
  const collection = tagIn(chapters[0]?.tags ?? [], 'collection');
  const nameOf = (tags: Tag[]) => tagIn(tags, 'chapter') || playersIn(tags);
  const hasChoice = chapters.length > 1 || index > 0;
  const title = collection || (hasChoice ? '' : nameOf(tags));
  // Whatever the heading does not say already.
  const captions = [hasChoice ? '' : tagIn(tags, 'chapter'), playersIn(tags)].filter(
    (caption) => caption && caption !== (hasChoice ? nameOf(tags) : title),
  );
  const goTo = (next: number) => {
    choose(next);
    document.querySelector('select')?.focus({ preventScroll: true });
  };
  return (
    <main class="viewer">
      <header>
        <h1 class={title ? '' : 'unseen'} title={title}>
          <bdi>{title || words.title}</bdi>
          {source.author && <bdi class="aside"> · {source.author}</bdi>}
        </h1>
        {hasChoice && (
          <select
            aria-label={words.chapter}
            value={index}
            onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
          >
            {chapters.map(({ tags }, i) => (
              <option key={i} value={i}>
                {nameOf(tags) ? `${i + 1}. ${nameOf(tags)}` : `${words.chapter} ${i + 1}`}
              </option>
            ))}
          </select>
        )}
      </header>
      {game ? (
        <Chapter
          key={index}
          game={game}
          geometry={core.geometry(game.rules)}
          caption={captions.join(' · ')}
          solver={sideNamed(tagIn(tags, 'exercise'))}
          nearSide={sideNamed(options.side) ?? sideNamed(tagIn(tags, 'orientation'))}
          firstTurn={chosen === undefined ? Number.parseInt(options.turn ?? '', 10) || 0 : 0}
          onNextChapter={index + 1 < chapters.length ? () => goTo(index + 1) : undefined}
        />
      ) : (
        <Fault cause={fault} />
      )}
    </main>
  );
}
