import { to } from '../../data/routes';
import { keptHostSecret } from '../../data/server/host-secret';
import { words } from '../../messages/study';
import { ButtonLink } from '../../ui/button';

/** For a teacher: the page for the projector and, after the teacher's link, the host's page. */
export function ClassroomLinks() {
  return (
    <div class="actions start">
      <ButtonLink label={words.projector.open} href={to('projector')} />
      {keptHostSecret() && <ButtonLink label={words.projector.hostPage} href="host" />}
    </div>
  );
}
