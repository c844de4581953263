import type { VNode } from 'preact';

export interface Place {
  href: string;
  /** A small sign, such as an icon or a number. */
  badge?: VNode;
  /** What it leads to, such as a board or a face. It fills a box, and takes the badge's place. */
  picture?: VNode | undefined;
  name: string | VNode;
  note?: string | undefined;
  /** It leads to a game that is waiting for the player. */
  alive?: boolean;
}

interface Props {
  places: Place[];
  /** Pictures stand above their words, two or more abreast, instead of beside them. */
  gallery?: boolean;
}

/** One large link. */
export function PlaceTile({ href, badge, picture, name, note, alive }: Place) {
  return (
    <a href={href} class={alive ? 'row tile alive' : 'row tile'}>
      {picture ? <span class="tile-picture">{picture}</span> : badge}
      <span>
        <b>{name}</b> {note && <span class="note">{note}</span>}
      </span>
    </a>
  );
}

/** A list of large links. */
export function Places({ places, gallery = false }: Props) {
  return (
    <ul class={gallery ? 'places gallery' : 'places'}>
      {places.map((place) => (
        <li key={place.href}>
          <PlaceTile {...place} />
        </li>
      ))}
    </ul>
  );
}
