import { useObserved } from '../../base/observable';
import { profile, updateProfile } from '../../data/documents/profile';
import { messages } from '../../messages';
import { IconButton } from '../../ui/icon';

export function MuteButton() {
  const { muted } = useObserved(profile);
  return (
    <IconButton
      icon={muted ? 'muted' : 'sound'}
      label={muted ? messages.unmute : messages.mute}
      onClick={() => updateProfile({ muted: !muted })}
    />
  );
}
