import { messages } from '../messages';
import { words } from '../messages/study';
import { LanguageChoice } from '../ui/language-choice';
import { StudyIcon } from '../widgets/icons';
import { Places } from '../widgets/places';

const PLACES = [
  ['lessons', 'cap'],
  ['puzzles', 'target'],
  ['play', 'people'],
  ['analyse', 'lens'],
  ['history', 'list'],
] as const;

export function MoreScreen() {
  return (
    <main class="page">
      <div class="actions spread">
        <h1 tabIndex={-1}>{messages.screens.more}</h1>
        <LanguageChoice />
      </div>
      <p class="lead">{words.more.lead}</p>
      <Places
        places={PLACES.map(([name, icon]) => ({
          href: `#/${name}`,
          badge: <StudyIcon name={icon} />,
          name: messages.screens[name],
          note: words.more[name],
        }))}
      />
    </main>
  );
}
