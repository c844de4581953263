import { useObserved } from '../../base/observable';
import { profile } from '../../data/documents/profile';
import { to } from '../../data/routes';
import { messages } from '../../messages';

/** Under the streak's untouched board, for a newcomer who has not yet won there. */
export function FairWarning() {
  const { warmUp, best } = useObserved(profile);
  const words = messages.warmUp;
  if (!warmUp || best > 0) return null;
  return (
    <p class="row fair-warning">
      {words.hardStart}
      {warmUp !== 'over' && (
        <a class="button small" href={to('warmup')}>
          {warmUp === 'begun' ? words.resume : words.begin}
        </a>
      )}
    </p>
  );
}
