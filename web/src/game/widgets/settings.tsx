import { useObserved } from '../../base/observable';
import { choose, SPEEDS, settings } from '../../data/documents/profile';
import { words } from '../../messages/study';
import { Check, Choices } from '../../ui/fields';

/** They hold for every board. */
export function Settings() {
  const {
    coordinates = true,
    lying = false,
    muted,
    silentAnimals,
    speed = 'normal',
  } = useObserved(settings);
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
      <Choices
        label={text.speed}
        options={SPEEDS}
        nameOf={(speed) => text.speeds[speed]}
        value={speed}
        onChange={(speed) => choose({ speed })}
      />
      <Check
        label={text.coordinates}
        checked={coordinates}
        onChange={(coordinates) => choose({ coordinates })}
      />
      <Check label={text.sound} checked={!muted} onChange={(on) => choose({ muted: !on })} />
      <Check
        label={words.animal.talk}
        checked={!silentAnimals}
        onChange={(on) => choose({ silentAnimals: !on })}
      />
    </>
  );
}
