import { display } from '../board/pose';
import { words } from '../messages/study';
import { profile, updateProfile } from '../storage/profile';
import { useObserved } from '../ui/observable';
import { Check, Choices } from './fields';

/** They hold for every board. */
export function Settings() {
  const { coordinates, lying } = useObserved(display);
  const { muted } = useObserved(profile);
  const text = words.display;
  return (
    <>
      <Choices
        label={text.stones}
        options={[false, true]}
        nameOf={(lies) => (lies ? text.bottom : text.left)}
        value={lying}
        onChange={(lying) => display.update((old) => ({ ...old, lying }))}
      />
      <Check
        label={text.coordinates}
        checked={coordinates}
        onChange={(coordinates) => display.update((old) => ({ ...old, coordinates }))}
      />
      <Check label={text.sound} checked={!muted} onChange={(on) => updateProfile({ muted: !on })} />
    </>
  );
}
