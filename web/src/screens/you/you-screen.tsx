import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { HAS_SERVER } from '../../data/server/online-api';
import { messages, words } from '../../messages/study';
import { Page } from '../../ui/page';
import { ClassDoor, ClassPart } from '../class/class-part';
import { History } from '../history/history';
import { TeacherDoor } from '../projector/teacher-door';
import { CardPage } from '../pupil/card-page';
import { PupilClass } from '../pupil/pupil-class';
import { useIsInClass, WayToClass } from '../pupil/way-to-class';
import { PlayerPart } from './player-part';
import { Preferences } from './preferences';
import { PlayerRecord } from './record';
import { Switcher } from './switcher';

const TABS = [
  { name: 'record', href: to('you'), Part: PlayerRecord },
  { name: 'history', href: to('you', 'history'), Part: History },
  { name: 'player', href: to('you', 'player'), Part: PlayerPart },
  { name: 'settings', href: to('you', 'settings'), Part: Preferences },
] as const;

/** Its parts stand side by side, so that none is buried under another, however long that grows. */
export function YouScreen() {
  const [, named, secret = ''] = useRoute();
  const isInClass = useIsInClass();
  if (named === 'teach' && HAS_SERVER) return <TeacherDoor secret={secret} />;
  if (named === 'card' && HAS_SERVER) return <CardPage code={secret} />;
  if (named === 'class') return isInClass ? <PupilClass /> : <ClassPart />;
  const shown = TABS.find(({ name }) => name === (named === 'join' ? 'player' : named)) ?? TABS[0];
  return (
    <Page name="you" title={messages.screens.you}>
      <nav class="tabs" aria-label={messages.screens.you}>
        {TABS.map(({ name, href }) => (
          <a key={name} href={href} aria-current={name === shown.name ? 'page' : undefined}>
            {words.you[name]}
          </a>
        ))}
      </nav>
      <Switcher />
      <WayToClass />
      {shown.name === 'record' && <ClassDoor ifUsed />}
      <shown.Part />
    </Page>
  );
}
