// Loads a part of the study the first time that one of its screens is wanted.
import { useEffect } from 'preact/hooks';
import { Observable, useObserved } from '../base/observable';

interface Loaded<Part> {
  part?: Part;
  failure?: 'unreachable' | 'broken';
}

async function fetchPart<Part>(open: () => Promise<Part>): Promise<Loaded<Part>> {
  // A browser never tries a failed import again, so first see whether the files can be had at all.
  const probe = await fetch(STUDY_STYLE_FILE).catch(() => undefined);
  if (!probe?.ok) return { failure: 'unreachable' };
  try {
    return { part: await open() };
  } catch (cause) {
    console.error(cause);
    return { failure: 'broken' };
  }
}

function hookFor<Part>(open: () => Promise<Part>) {
  const loaded = new Observable<Loaded<Part>>({});
  let begun = false;
  async function load(): Promise<void> {
    if (begun) return;
    begun = true;
    loaded.set({});
    loaded.set(await fetchPart(open));
    begun = loaded.value.failure !== 'unreachable';
  }
  return function usePart(wanted: boolean) {
    useEffect(() => {
      if (!wanted) return;
      void load();
      addEventListener('online', load);
      return () => removeEventListener('online', load);
    }, [wanted]);
    return { ...useObserved(loaded), retry: load };
  };
}

export const usePages = hookFor(async () => (await import('./study')).openPages());
export const useStudy = hookFor(async () => (await import('./study')).openStudy());
