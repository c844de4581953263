// What games and clubs share on the way in.

import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Key } from '../../data/documents/seats';
import { claimPlace, claimSeat } from '../../data/online/seating';
import { to } from '../../data/routes';
import type { News } from '../../data/server/feed';
import { isMissing, isWord } from '../../data/server/online-api';
import { messages, words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Page } from '../../ui/page';
import { SharedLink } from '../../ui/shared-link';

const RETRY_MS = 2000;

interface NoticeProps {
  screen: 'online' | 'club' | 'link';
  text: string;
  children?: ComponentChildren;
}

export function Notice({ screen, text, children }: NoticeProps) {
  return (
    <Page title={screen === 'club' ? messages.tournament : messages.screens[screen]}>
      <div class="empty">
        <p role="status">{text}</p>
        {children ?? <a href={to('play', 'new')}>{messages.screens.play}</a>}
      </div>
    </Page>
  );
}

/** Why a state has not come. `missing` says that there is no such thing. */
export const absenceText = (trouble: News<unknown>['trouble'], missing: string) =>
  trouble === 'missing' ? missing : trouble ? words.online.lost : messages.hall.loading;

const CLAIMS = { online: claimSeat, club: claimPlace };

/** An address with a token takes its seat, and then gives way to the one that anyone may see. */
export function Claim({ screen, id, token }: Key & { screen: keyof typeof CLAIMS }) {
  const [tried, setTried] = useState({ times: 0, missing: false, refused: !isWord(token) });
  const plain = to(screen, id);
  useEffect(() => {
    if (tried.refused) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const answer = await CLAIMS[screen]({ id, token });
      const missing = isMissing(answer);
      const refused = answer.kind === 'refused' && !missing;
      if (wanted && answer.kind === 'done') location.replace(plain);
      else setTried({ times: tried.times + 1, missing, refused });
    }, tried.times && RETRY_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [tried]);
  if (tried.missing) return <Notice screen={screen} text={words[screen].missing} />;
  if (!tried.refused)
    return (
      <Notice screen={screen} text={tried.times ? words.online.lost : messages.hall.loading} />
    );
  return (
    <Notice screen={screen} text={words.online.faults.wrong_token}>
      <a href={plain}>{words.online.watch}</a>
    </Notice>
  );
}

/** The token is in the address's fragment, which a browser never sends to a server. */
export function MoveSeat({ hash, onClose }: { hash: string; onClose: () => void }) {
  return (
    <Dialog title={words.online.otherDevice} onClose={onClose}>
      <p>{words.online.otherDeviceNote}</p>
      <SharedLink hash={hash} />
      <Button label={words.close} onClick={onClose} />
    </Dialog>
  );
}
