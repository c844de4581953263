import type { ComponentChildren } from 'preact';

/** A name, a note on it, and its buttons. */
export function Row(props: { name: string; note: ComponentChildren; children: ComponentChildren }) {
  return (
    <li>
      <span>
        <bdi>{props.name}</bdi> <span class="aside">{props.note}</span>
      </span>
      <div>{props.children}</div>
    </li>
  );
}
