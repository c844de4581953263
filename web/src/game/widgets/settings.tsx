import { useObserved } from '../../base/observable';
import { choose, settings } from '../../data/documents/profile';
import { words } from '../../messages/study';
import { Check, Choices } from '../../ui/fields';

/** They hold for every board. */
export function Settings() {
  const { coordinates = true, lying = false, muted } = useObserved(settings);
  const text = words.display;
  return (
    <>
      <Choices
        label={text.stones}
        options={[false, true]}
        nameOf={(lies) => (lies ? text.bottom : text.left)}
        value={lying}
        onChange={(lying) => choose({ lying })}
      />
      <Check
        label={text.coordinates}
        checked={coordinates}
        onChange={(coordinates) => choose({ coordinates })}
      />
      <Check label={text.sound} checked={!muted} onChange={(on) => choose({ muted: !on })} />
    </>
  );
}
