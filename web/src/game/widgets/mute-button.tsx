import { useObserved } from '../../base/observable';
import { choose, settings } from '../../data/documents/profile';
import { messages } from '../../messages';
import { IconButton } from '../../ui/icon';

export function MuteButton() {
  const { muted } = useObserved(settings);
  return (
    <IconButton
      icon={muted ? 'muted' : 'sound'}
      label={muted ? messages.unmute : messages.mute}
      onClick={() => choose({ muted: !muted })}
    />
  );
}
