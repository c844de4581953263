import type { ComponentChildren } from 'preact';
import { to } from '../../data/routes';
import { messages } from '../../messages';
import { Button, ButtonLink } from '../../ui/button';

interface Props {
  /** The Chick's, once the art has come. Until then there is an egg. */
  face: ComponentChildren;
  /** What stands between the player and the game, if anything does. */
  obstacle: keyof typeof messages.warmUp.obstacles | undefined;
  onPlay: () => void;
}

/** Offers the warm-up. It is in the first load, so the streak is in reach whatever the line does. */
export function WarmUpDoor({ face, obstacle, onPlay }: Props) {
  const words = messages.warmUp;
  const hasFailed = obstacle === 'unreachable' || obstacle === 'broken';
  return (
    <main class="splash warm-up-door">
      <div class="nest">{face || <i class={obstacle === 'slow' ? 'egg hatching' : 'egg'} />}</div>
      <h1 tabIndex={-1}>{words.title}</h1>
      <p>{words.terms}</p>
      <Button
        label={hasFailed ? messages.hall.retry : words.play}
        look="primary"
        onClick={onPlay}
      />
      <p class="aside" role="status">
        {obstacle && words.obstacles[obstacle]}
      </p>
      <ButtonLink label={words.toStreak} look="quiet" href={to('game')} />
    </main>
  );
}
