import { messages } from '../messages';
import * as words from '../messages/study';
import { StudyIcon } from './icons';

const PLACES = [
  ['play', 'people'],
  ['analyse', 'lens'],
  ['history', 'list'],
] as const;

export function MoreScreen() {
  return (
    <main class="page">
      <h1 tabIndex={-1}>{messages.screens.more}</h1>
      <p class="lead">{words.more.lead}</p>
      <ul class="places">
        {PLACES.map(([name, icon]) => (
          <li key={name}>
            <a href={`#/${name}`}>
              <StudyIcon name={icon} />
              <b>{messages.screens[name]}</b>
              <span>{words.more[name]}</span>
            </a>
          </li>
        ))}
      </ul>
    </main>
  );
}
