import { Drawing, IconButton, type IconButtonProps } from './icon';

/** The viewer has room for this one alone. */
export const FLIP_PATH = 'M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5';

const PATHS = {
  people:
    'M9 11a3.2 3.2 0 1 0 0-6.4 3.2 3.2 0 0 0 0 6.4M3 19c.5-3.5 3-5 6-5s5.5 1.5 6 5M16 5a3 3 0 0 1 0 6M18 14.5c1.7.7 2.7 2.2 3 4.5',
  globe:
    'M12 20.5a8.5 8.5 0 1 0 0-17 8.5 8.5 0 0 0 0 17M3.5 12h17M12 3.5c-5 5-5 12 0 17M12 3.5c5 5 5 12 0 17',
  send: 'M20.5 4L3.5 11l6.5 3 3 6.5zM10 14L20.5 4',
  link: 'M10 14a4 4 0 0 0 5.7 0l3.3-3.3a4 4 0 0 0-5.7-5.7L12 6.3M14 10a4 4 0 0 0-5.7 0L5 13.3A4 4 0 0 0 10.7 19l1.3-1.3',
  list: 'M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01',
  undo: 'M8.5 5.5L4 10l4.5 4.5M4 10h10.5a4.5 4.5 0 0 1 0 9H11',
  redo: 'M15.5 5.5L20 10l-4.5 4.5M20 10H9.5a4.5 4.5 0 0 0 0 9H13',
  hint: 'M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z',
  flip: FLIP_PATH,
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13',
  chart: 'M4 19l5.5-6.5 4 3L20 6M15.5 6H20v4.5',
  day: 'M4.5 6.5h15v13h-15zM4.5 10.5h15M8.5 4v4M15.5 4v4',
  tick: 'M5 12.5l4.5 4.5L19 7.5',
  threat: 'M12 4l9 15.5H3zM12 10v4.5M12 17h.01',
  previousFault: 'M13 6l-6 6 6 6M18 6v8M18 18h.01',
  nextFault: 'M11 6l6 6-6 6M6 6v8M6 18h.01',
  comment: 'M4.5 5.5h15v10.5h-8.5l-4 3.5v-3.5h-2.5z',
  silenced: 'M4.5 5.5h15v10.5h-8.5l-4 3.5v-3.5h-2.5zM3 21L21 3',
  branch: 'M4 12h5c3 0 3-6 6-6h5M9 12c3 0 3 6 6 6h5',
  path: 'M5 5h14v14H5zM5 5l14 14M19 5L5 19M12 5v14M5 12h14',
  plus: 'M12 5v14M5 12h14',
  folder: 'M3.5 6h6l2 2.5h9V19h-17z',
  eye: 'M2.5 12c4.5-8 14.5-8 19 0-4.5 8-14.5 8-19 0M12 14.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5',
  remove: 'M5 7h14M10 7V4.5h4V7M7 7l1 12.5h8L17 7',
  phone: 'M7 3.5h10v17H7zM11 17.5h2',
  key: 'M8 19.5a4 4 0 1 0 0-8 4 4 0 0 0 0 8M11 12.5L19.5 4M16.5 7l3 3',
  sync: 'M4.5 11a7.5 7.5 0 0 1 14-2.5M19 4v4.5h-4.5M19.5 13a7.5 7.5 0 0 1-14 2.5M5 20v-4.5h4.5',
  leave: 'M11 4.5H5v15h6M10 12h10M16.5 8.5L20 12l-3.5 3.5',
  draw: 'M8 16L19 5M12 5h7v7M6.5 20a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5',
  menu: 'M4 7h16M4 12h16M4 17h16',
  picture: 'M4 5h16v14H4zM4 16l5-5 4.5 4.5 2.5-2.5 4 4M15.5 9h.01',
  medal: 'M12 14.5a5.5 5.5 0 1 0 0-11 5.5 5.5 0 0 0 0 11M8.5 13.5L7 21l5-2.5 5 2.5-1.5-7.5',
};

type Name = keyof typeof PATHS;

export const StudyIcon = ({ name }: { name: Name }) => <Drawing path={PATHS[name]} />;

export function StudyButton({ icon, ...rest }: Omit<IconButtonProps, 'icon'> & { icon: Name }) {
  return <IconButton icon={<StudyIcon name={icon} />} {...rest} />;
}
