import { to } from '../../data/routes';
import { Icon } from '../../ui/icon';

/** A list's name in an address, and its label. */
type Neighbour = false | [list: string | number, label: string];

const link = (icon: 'previous' | 'next', page: Neighbour) =>
  page && (
    <a class="icon-button" href={to('hall', page[0])} aria-label={page[1]} title={page[1]}>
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
