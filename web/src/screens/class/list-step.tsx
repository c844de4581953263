import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

interface Props {
  title: string;
  lead?: string;
  children: ComponentChildren;
}

/** One step of taking in a list. The button that led here is gone, so the title takes the focus. */
export function ListStep({ title, lead, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [title]);
  return (
    <section class="setup list-step">
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {lead && <p>{lead}</p>}
      {children}
    </section>
  );
}
