import { useEffect } from 'preact/hooks';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { shownName } from '../../data/school/class-api';
import { PrintShelf } from '../../game/print/print-shelf';
import { messages, words } from '../../messages/study';
import { FaultLine } from '../../ui/fault-line';
import { Tabs } from '../../ui/tabs';
import { ClassroomLinks } from '../projector/classroom-links';
import { ClassFrame, Nothing } from './class-frame';
import { ClassSettings } from './class-settings';
import { ListForm } from './list-form';
import { PupilsPart } from './pupils-part';
import { type Teaching, useClass } from './use-class';
import { WorkPart } from './work-part';

const PrintPart = ({ taught }: Teaching) => <PrintShelf names={taught.pupils.map(shownName)} />;

const PARTS = [
  { name: 'work', Part: WorkPart },
  { name: 'pupils', Part: PupilsPart },
  { name: 'print', Part: PrintPart },
] as const;

function Parts(teaching: Teaching) {
  const [, , , named] = useRoute();
  const { id, pupils } = teaching.taught;
  const isEmpty = pupils.length === 0;
  // A class begins with its list, which must stay if its pupils show before their cards have come.
  useEffect(() => {
    if (isEmpty && named !== 'list') location.replace(to('you', 'class', id, 'list'));
  }, [isEmpty, named]);
  if (named === 'list' || isEmpty)
    return (
      <>
        <ListForm {...teaching} />
        {isEmpty && <ClassSettings {...teaching} />}
      </>
    );
  const shown = PARTS.find(({ name }) => name === named) ?? PARTS[0];
  return (
    <>
      <Tabs
        label={teaching.taught.name}
        names={PARTS.map(({ name }) => name)}
        shown={shown.name}
        labelOf={(name) => words.teacher.parts[name]}
        hrefOf={(name) => to('you', 'class', id, name)}
      />
      <shown.Part {...teaching} />
      <ClassroomLinks />
    </>
  );
}

export function ClassPage({ id }: { id: string }) {
  const text = words.teacher;
  const { teaching, trouble } = useClass(id);
  const back = { href: to('you', 'class'), label: text.classes };
  if (!teaching || trouble === 'gone')
    return (
      <ClassFrame title={text.classes} back={back}>
        <Nothing text={trouble ? text[trouble] : messages.hall.loading} />
      </ClassFrame>
    );
  const { name, pupils } = teaching.taught;
  const here = pupils.filter(({ present }) => present).length;
  return (
    <ClassFrame title={name} detail={text.headcount(pupils.length, here)} back={back}>
      <FaultLine text={trouble && text.unreachable} />
      <Parts {...teaching} />
    </ClassFrame>
  );
}
