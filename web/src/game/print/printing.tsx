// Printing: sheets wait, unseen, at the head of the page, and the browser prints them in its place.
import { type ComponentChildren, createPortal } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../ui/button';

/** It starts a page, and runs on to more if it is long. A page has 186 by 254 mm, on A4 and Letter alike. */
export const Sheet = (props: { class?: string; children: ComponentChildren }) => (
  <section class={`sheet ${props.class ?? ''}`}>{props.children}</section>
);

export const inPages = <Item,>(items: Item[], size: number) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, page) =>
    items.slice(page * size, (page + 1) * size),
  );

/** While this is rendered, the browser prints these sheets. Of several, it prints the latest. */
export function Printed({ children }: { children: ComponentChildren }) {
  const tray = useMemo(() => document.createElement('div'), []);
  useLayoutEffect(() => {
    const mark = () =>
      document.documentElement.classList.toggle('prints', !!document.querySelector('.printed'));
    tray.className = 'printed';
    document.body.prepend(tray);
    mark();
    return () => {
      tray.remove();
      mark();
    };
  }, []);
  return createPortal(children, tray);
}

/** A browser fetches a typeface only for text that is shown, and does not wait for it to print. */
async function printOnceLettered(): Promise<void> {
  const text = document.querySelector('.printed')?.textContent ?? '';
  const typefaces = ['1em Figtree', '600 1em Fraunces'];
  await Promise.allSettled(typefaces.map((typeface) => document.fonts.load(typeface, text)));
  print();
}

/** Prints its sheets as it appears. They stay, as a phone goes on reading them after `print` returns. */
export function PrintJob({ children }: { children: ComponentChildren }) {
  useEffect(() => void printOnceLettered(), []);
  return <Printed>{children}</Printed>;
}

interface Props {
  label: string;
  look?: 'primary' | 'quiet';
  /** The sheets. They are not rendered before the button is pressed. */
  children: ComponentChildren;
}

export function PrintButton({ label, look, children }: Props) {
  const [presses, setPresses] = useState(0);
  return (
    <>
      <Button label={label} look={look} onClick={() => setPresses(presses + 1)} />
      {presses > 0 && <PrintJob key={presses}>{children}</PrintJob>}
    </>
  );
}
