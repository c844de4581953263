// The one file's page: the site's own, and a word on what becomes of the player's progress.
import './main';
import { clearNotice, dismissNotice, type Notice, notices, raiseNotice } from '../base/notices';
import { profile } from '../data/documents/profile';
import { route } from '../data/route';
import { keeping } from '../data/store/keeping';
import { FIRST_OWNER, OWNER } from '../data/store/owners';

/** Each would only say again that nothing is kept. */
const NOT_KEPT: Notice[] = ['runNotKept', 'notKept'];

function dismissRepeats(): void {
  const repeat = notices.value.find((notice) => NOT_KEPT.includes(notice));
  if (repeat) dismissNotice(repeat);
}

const kept = keeping();
if (kept === 'refused') {
  notices.listen(dismissRepeats);
  raiseNotice('fileKeepsNothing');
} else if (kept === 'doubtful') raiseNotice('fileMayForget');
else if (!profile.value.introduced && OWNER === FIRST_OWNER) {
  // Whoever skips the introduction has probably played before, so the notice stays for the streak.
  raiseNotice('fileIsNew');
  route.listen(() => route.value[0] && clearNotice('fileIsNew'));
}
