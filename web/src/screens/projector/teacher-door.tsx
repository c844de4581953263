import { useEffect, useState } from 'preact/hooks';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Page } from '../../ui/page';
import { followTeacherLink, type LinkFault } from './teacher-link';

/** What shows while the teacher's link is followed, or if it leads nowhere. */
export function TeacherDoor({ secret }: { secret: string }) {
  const text = words.teacherLink;
  const [fault, setFault] = useState<LinkFault>();
  function follow() {
    setFault(undefined);
    void followTeacherLink(secret).then(setFault);
  }
  useEffect(follow, [secret]);
  return (
    <Page name="teacher-door" title={text.title}>
      <p role="status" class={fault ? 'lead fault' : 'lead'}>
        {fault ? text.faults[fault] : text.opening}
      </p>
      {fault && fault !== 'stale' && (
        <Button label={words.devices.tryAgain} look="primary" onClick={follow} />
      )}
    </Page>
  );
}
