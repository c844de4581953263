import type { VNode } from 'preact';

export interface Place {
  href: string;
  badge?: VNode;
  name: string;
  note?: string | undefined;
  /** It leads to a game that is waiting for the player. */
  alive?: boolean;
}

/** A list of large links. */
export function Places({ places }: { places: Place[] }) {
  return (
    <ul class="places">
      {places.map(({ href, badge, name, note, alive }) => (
        <li key={href}>
          <a href={href} class={alive ? 'row tile alive' : 'row tile'}>
            {badge}
            <span>
              <b>{name}</b> {note && <span class="note">{note}</span>}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
