import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { HAS_SERVER } from '../../data/server/online-api';
import { messages, words } from '../../messages/study';
import { Page } from '../../ui/page';
import { Tabs } from '../../ui/tabs';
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
  { name: 'record', Part: PlayerRecord },
  { name: 'history', Part: History },
  { name: 'player', Part: PlayerPart },
  { name: 'settings', Part: Preferences },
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
      <Tabs
        label={messages.screens.you}
        names={TABS.map(({ name }) => name)}
        shown={shown.name}
        labelOf={(name) => words.you[name]}
        hrefOf={(name) => (name === 'record' ? to('you') : to('you', name))}
      />
      <Switcher />
      <WayToClass />
      {shown.name === 'record' && <ClassDoor ifUsed />}
      <shown.Part />
    </Page>
  );
}
