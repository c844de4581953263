// Loads the study the first time that one of its screens is wanted.
import { useEffect } from 'preact/hooks';
import { Observable, useObserved } from '../base/observable';
import type { openStudy } from './study';

interface Loaded {
  study?: Awaited<ReturnType<typeof openStudy>>;
  failure?: 'unreachable' | 'broken';
}

const loaded = new Observable<Loaded>({});
let begun = false;

async function fetchStudy(): Promise<Loaded> {
  // A browser never tries a failed import again, so first see whether the files can be had at all.
  const probe = await fetch(STUDY_STYLE_FILE).catch(() => undefined);
  if (!probe?.ok) return { failure: 'unreachable' };
  try {
    return { study: await (await import('./study')).openStudy() };
  } catch (cause) {
    console.error(cause);
    return { failure: 'broken' };
  }
}

async function load(): Promise<void> {
  if (begun) return;
  begun = true;
  loaded.set({});
  loaded.set(await fetchStudy());
  begun = loaded.value.failure !== 'unreachable';
}

export function useStudy(wanted: boolean) {
  useEffect(() => {
    if (!wanted) return;
    void load();
    addEventListener('online', load);
    return () => removeEventListener('online', load);
  }, [wanted]);
  return { ...useObserved(loaded), retry: load };
}
