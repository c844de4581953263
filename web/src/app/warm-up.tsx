import { useEffect, useState } from 'preact/hooks';
import { profile } from '../data/documents/profile';
import { WarmUpDoor } from '../screens/welcome/warm-up-door';
import { WARM_UP } from '../screens/welcome/warm-up-terms';
import { savesData } from './offline';
import { usePages, useStudy } from './use-study';

/** Opens the warm-up once it has been asked for and the study has come, in either order. */
export function WarmUp() {
  const [isAsked, setAsked] = useState(profile.value.warmUp === 'begun');
  const isFetched = isAsked || !savesData();
  const { part: pages, retry: retryPages } = usePages(isFetched);
  const { part: study, failure, retry } = useStudy(isFetched);
  useEffect(() => {
    if (isAsked) study?.openWarmUp();
  }, [isAsked, study]);
  function play() {
    if (failure === 'broken') return location.reload();
    setAsked(true);
    void Promise.all([retryPages(), retry()]);
  }
  const wait = isAsked ? 'slow' : isFetched ? undefined : 'costly';
  return (
    <WarmUpDoor
      face={pages && <pages.Face level={WARM_UP.level} mood="pleased" />}
      obstacle={study ? undefined : (failure ?? wait)}
      onPlay={play}
    />
  );
}
