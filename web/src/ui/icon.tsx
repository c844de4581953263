import type { VNode } from 'preact';

const PATHS = {
  you: 'M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8M4.5 20.5c1-7.5 14-7.5 15 0z',
  stones: 'M8.5 20a4.5 4.5 0 1 0 0-9 4.5 4.5 0 0 0 0 9M15.5 13A4.5 4.5 0 1 0 11 8.5',
  learn: 'M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 11.5V16c3 2.7 8 2.7 11 0v-4.5M21.5 9.5V15',
  analyse: 'M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13M15.5 15.5L20 20',
  hall: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 3.5 4M17 6h3v1a4 4 0 0 1-3.5 4M12 14v6M8 20h8',
  sound: 'M4 9.5h3.5L12 6v12l-4.5-3.5H4zM15.5 9.5a3.5 3.5 0 0 1 0 5M18 7a7 7 0 0 1 0 10',
  muted: 'M4 9.5h3.5L12 6v12l-4.5-3.5H4zM16 9.5l5 5M21 9.5l-5 5',
  close: 'M6 6l12 12M18 6L6 18',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  previous: 'M15 6l-6 6 6 6',
  next: 'M9 6l6 6-6 6',
  first: 'M17 6l-6 6 6 6M7 6v12',
  last: 'M7 6l6 6-6 6M17 6v12',
  play: 'M8 5.5v13l10-6.5z',
  pause: 'M8.5 5.5v13M15.5 5.5v13',
  again: 'M4.5 12a7.5 7.5 0 1 0 2.3-5.4L4.5 9M4.5 4.5V9H9M10.5 9.5v5l4-2.5z',
  download: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19h14',
  edit: 'M4 20l1-4L16 5l3 3L8 19z',
};

type IconName = keyof typeof PATHS;

export function Drawing({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export const Icon = ({ name }: { name: IconName }) => <Drawing path={PATHS[name]} />;

export interface IconButtonProps {
  icon: IconName | VNode;
  label: string;
  /** It stays focusable, so that the keyboard does not lose its place. */
  unavailable?: boolean;
  /** For a switch. */
  pressed?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, unavailable, pressed, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={unavailable}
      onClick={unavailable ? undefined : onClick}
    >
      {typeof icon === 'string' ? <Icon name={icon} /> : icon}
    </button>
  );
}

interface IconLinkProps {
  icon: IconName;
  label: string;
  href: string;
  onClick?: (event: MouseEvent) => void;
}

export function IconLink({ icon, label, href, onClick }: IconLinkProps) {
  return (
    <a class="icon-button" aria-label={label} title={label} href={href} onClick={onClick}>
      <Icon name={icon} />
    </a>
  );
}
