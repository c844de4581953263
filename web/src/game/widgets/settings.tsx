import { useObserved } from '../../base/observable';
import { profile, updateProfile } from '../../data/documents/profile';
import { words } from '../../messages/study';
import { Check, Choices } from '../../ui/fields';
import { display } from '../board/pose';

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
