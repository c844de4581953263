// Saving a position as PNG or SVG, and a turn or a game as a GIF.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { geometryOf } from '../../core/game';
import { messages, words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { download } from '../../ui/download';
import { StudyButton } from '../../ui/study-icons';
import { Layout } from '../board/layout';
import { chosenLook } from '../board/look';
import { framesOf, MOST_GIF_TURNS, type Pictured, stillAt } from './picture-frames';
import { fetchGifWriter, gifOf } from './picture-gif';
import { pngOf, svgOf } from './picture-painter';

const PNG_SCALE = 1.25;

type Progress =
  | { stage: 'making'; share: number }
  | { stage: 'saved'; name: string; file: Blob }
  | { stage: 'failed'; why: 'unreachable' | 'failed' };

function Preview({ picture, label }: { picture: Blob; label: string }) {
  const address = useMemo(() => URL.createObjectURL(picture), [picture]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return <img src={address} alt={label} />;
}

function PicturesDialog({ onClose, ...given }: Pictured & { onClose: () => void }) {
  // A game may go on behind the dialog, and what is saved must be what is shown.
  const [game] = useState(given);
  const { line, at = line.turns.length, flipped } = game;
  const text = words.pictures;
  const [{ board, still }] = useState(() => {
    const layout = new Layout(geometryOf(line.rules), undefined, { flipped });
    return { board: { layout, look: chosenLook.value }, still: stillAt(game, at) };
  });
  const title = messages.board.picture(still.stones);
  const [svg, setSvg] = useState<Blob>();
  // The painter renders components, which cannot be done while this one is being rendered.
  useLayoutEffect(() => setSvg(svgOf(board, still, { title })), []);
  const [progress, setProgress] = useState<Progress>();
  const making = useRef<AbortController>(undefined);
  useEffect(() => () => making.current?.abort(), []);

  function cancel() {
    making.current?.abort();
    setProgress(undefined);
  }

  async function save(name: string, make: (signal: AbortSignal) => Promise<Blob | undefined>) {
    cancel();
    making.current = new AbortController();
    const { signal } = making.current;
    try {
      const file =
        progress?.stage === 'saved' && progress.name === name ? progress.file : await make(signal);
      if (!file || signal.aborted) return;
      download(name, file);
      setProgress({ stage: 'saved', name, file });
    } catch (cause) {
      console.error(cause);
      if (!signal.aborted) setProgress({ stage: 'failed', why: 'failed' });
    }
  }

  const animate = (from: number, to: number) => async (signal: AbortSignal) => {
    const tell = (progress: Progress) => void (signal.aborted || setProgress(progress));
    tell({ stage: 'making', share: 0 });
    const writer = await fetchGifWriter();
    if (!writer) return tell({ stage: 'failed', why: 'unreachable' });
    const onProgress = (share: number) => tell({ stage: 'making', share });
    return gifOf(board, framesOf(game, from, to), { writer, signal, onProgress });
  };

  const saved = progress?.stage === 'saved' ? progress : undefined;
  const gif = saved?.name.endsWith('.gif') ? saved.file : undefined;
  const png = () => pngOf(svgOf(board, still, { scale: PNG_SCALE }));
  const offer = (label: string, name: string, make: Parameters<typeof save>[1]) => (
    <Button label={label} onClick={() => void save(name, make)} />
  );
  return (
    <Dialog title={text.title} onClose={onClose}>
      <div class="picture-choices">
        {svg && <Preview picture={gif ?? svg} label={gif ? text.animation : title} />}
        <div class="column">
          <div class="menu">
            {offer(text.png, 'fanorona-board.png', png)}
            {offer(text.svg, 'fanorona-board.svg', async () => svg)}
            {at > 0 && offer(text.turn, 'fanorona-turn.gif', animate(at - 1, at))}
            {line.turns.length > 0 &&
              offer(
                text.game,
                'fanorona-game.gif',
                animate(0, Math.min(line.turns.length, MOST_GIF_TURNS)),
              )}
          </div>
          {line.turns.length > MOST_GIF_TURNS && (
            <p class="aside">{text.tooLong(MOST_GIF_TURNS)}</p>
          )}
          <p role="status" class={progress?.stage === 'failed' ? 'fault' : 'aside'}>
            {progress?.stage === 'making' && text.making}
            {progress?.stage === 'failed' && text[progress.why]}
            {saved && text.saved(saved.name, Math.ceil(saved.file.size / 1000))}
          </p>
          {progress?.stage === 'making' && (
            <progress aria-label={text.making} value={progress.share} />
          )}
        </div>
      </div>
      {progress?.stage === 'making' ? (
        <Button label={messages.cancel} onClick={cancel} />
      ) : (
        <Button label={words.close} look="primary" onClick={onClose} />
      )}
    </Dialog>
  );
}

/** One button, with its own dialog. */
export function SavePictures({ asIcon, ...game }: Pictured & { asIcon?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const button = { label: words.pictures.title, onClick: () => setOpen(true) };
  return (
    <>
      {asIcon ? <StudyButton icon="picture" {...button} /> : <Button {...button} />}
      {isOpen && <PicturesDialog {...game} onClose={() => setOpen(false)} />}
    </>
  );
}
