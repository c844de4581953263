// A reader's place on a screen: how far it is scrolled, and how much of it is shown. It is kept with
// the entry in the browser's history, so that Back and a reload return to it.
import { useLayoutEffect, useState } from 'preact/hooks';

/** Safari refuses more than a few writes to the history in a second. */
const SETTLE_MS = 350;
const READER_ACTS = ['wheel', 'pointerdown', 'keydown'];

type Place = Record<string, number | undefined>;

/** The latest place in each list, by its address, with the last visited last. */
const lists = new Map<string, Place>();

const place = (): Place => history.state ?? {};

function remember(name: string, value: number): void {
  if ((place()[name] ?? 0) !== value) history.replaceState({ ...place(), [name]: value }, '');
  if (!document.querySelector('main.page')) return;
  lists.delete(location.hash);
  lists.set(location.hash, place());
}

/** Like `useState`, for a number that is part of the place. */
export function useRemembered(name: string, initial: number) {
  const [value, setValue] = useState(place()[name] ?? initial);
  function set(next: number) {
    remember(name, next);
    setValue(next);
  }
  return [value, set] as const;
}

/** For a click on a link back to a list: leads to the page and place at which the list was left. */
export function returnToList(event: MouseEvent): void {
  const { hash } = event.currentTarget as HTMLAnchorElement;
  const left = [...lists].filter(([address]) => `${address}/`.startsWith(`${hash}/`)).at(-1);
  if (!left || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  location.hash = left[0];
  history.replaceState(left[1], '');
}

/** Scrolls to the place whenever `address` changes, and keeps it from then on. */
export function useScrollPlace(address: string): void {
  useLayoutEffect(() => {
    history.scrollRestoration = 'manual';
    const { hash } = location;
    const wanted = place().scroll ?? 0;
    const left = new AbortController();
    const options = { signal: left.signal, capture: true, passive: true };
    let returning = true;
    let timer: number | undefined;

    // A list may still be on its way, so try as the page grows, until the reader takes over.
    function returnThere() {
      if (returning) scrollTo(0, wanted);
      returning &&= Math.abs(scrollY - wanted) > 1;
    }
    const growth = new ResizeObserver(returnThere);
    growth.observe(document.body);
    returnThere();
    for (const act of READER_ACTS) addEventListener(act, () => (returning = false), options);

    const keep = () => !returning && location.hash === hash && remember('scroll', scrollY);
    function keepSoon() {
      clearTimeout(timer);
      timer = setTimeout(keep, SETTLE_MS);
    }
    addEventListener('scroll', keepSoon, options);
    addEventListener('click', keep, options);
    return () => {
      left.abort();
      growth.disconnect();
      clearTimeout(timer);
    };
  }, [address]);
}
