import { Icon } from '../../ui/icon';

/** A list's name in an address, and its label. */
type Neighbour = false | [list: string | number, label: string];

const link = (icon: 'previous' | 'next', to: Neighbour) =>
  to && (
    <a class="icon-button" href={`#/hall/${to[0]}`} aria-label={to[1]} title={to[1]}>
      <Icon name={icon} />
    </a>
  );

/** Goes from day to day, or from season to season. */
export function Pager(props: { title: string; previous: Neighbour; next: Neighbour }) {
  return (
    <p class="days">
      {link('previous', props.previous)}
      <b>{props.title}</b>
      {link('next', props.next)}
    </p>
  );
}
