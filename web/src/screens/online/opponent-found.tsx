// Who has been found. It stands for a moment where the board will, and has nothing to press, so a tap
// that was meant for the screen before it plays no step.

import { useEffect } from 'preact/hooks';
import { otherSide } from '../../core/lines';
import { type Found, stopSearch } from '../../data/online/search';
import type { GameState } from '../../data/server/online-api';
import { words } from '../../messages/study';
import { Page } from '../../ui/page';
import { useVisible } from '../../ui/use-visible';
import { SeatName } from './seat-name';
import { ratedTermsOf } from './wording';

const SHOWN_MS = 1800;
/** There is a sentence more to read. */
const LATE_SHOWN_MS = 4000;

interface Props {
  found: Found;
  /** There is none until it has loaded. */
  state: GameState | undefined;
}

export function OpponentFound({ found, state }: Props) {
  const isSeen = useVisible() && state !== undefined;
  useEffect(() => {
    if (!isSeen) return;
    const timer = setTimeout(stopSearch, found.isLate ? LATE_SHOWN_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [isSeen]);
  const other = otherSide(found.side);
  return (
    <Page name="column found-opponent" title={words.seek.found}>
      <p class="met">{state && <SeatName game={state} side={other} />}</p>
      <i class={`stone-mark ${found.side}`} />
      <p class="lead">{words.online.youPlay(found.side)}</p>
      <p class="aside">{state && ratedTermsOf(state)}</p>
      {found.isLate && <p role="status">{words.seek.foundLate}</p>}
    </Page>
  );
}
