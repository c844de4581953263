import { messages } from '../messages';
import { profile, updateProfile } from '../storage/profile';
import { IconButton } from './icon';
import { useObserved } from './observable';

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
