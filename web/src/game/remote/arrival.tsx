// What games and clubs share on the way in.

import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Key } from '../../data/documents/seats';
import { to } from '../../data/routes';
import type { Answer } from '../../data/server/ask-server';
import type { News } from '../../data/server/feed';
import { isMissing, isWord } from '../../data/server/online-api';
import { messages } from '../../messages';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { SharedLink } from '../../ui/shared-link';

const RETRY_MS = 2000;

export function Notice({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ComponentChildren;
}) {
  return (
    <main class="page">
      <h1 tabIndex={-1}>{title}</h1>
      <div class="empty">
        <p role="status">{text}</p>
        {children ?? <a href={to('home')}>{messages.screens.home}</a>}
      </div>
    </main>
  );
}

/** In place of a state that has not come. `missing` says that there is no such thing. */
export function Absent({
  title,
  trouble,
  missing,
}: {
  title: string;
  trouble: News<unknown>['trouble'];
  missing: string;
}) {
  return (
    <Notice
      title={title}
      text={trouble === 'missing' ? missing : trouble ? words.online.lost : messages.hall.loading}
    />
  );
}

interface ClaimProps extends Key {
  screen: 'online' | 'club';
  claim: (key: Key) => Promise<Answer<unknown>>;
}

/** An address with a token takes its seat, and then gives way to the one that anyone may see. */
export function Claim({ screen, id, token, claim }: ClaimProps) {
  const [tried, setTried] = useState({ times: 0, missing: false, refused: !isWord(token) });
  const plain = to(screen, id);
  useEffect(() => {
    if (tried.refused) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const answer = await claim({ id, token });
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
  const title = messages.screens[screen];
  if (tried.missing) return <Notice title={title} text={words[screen].missing} />;
  if (!tried.refused)
    return <Notice title={title} text={tried.times ? words.online.lost : messages.hall.loading} />;
  return (
    <Notice title={title} text={words.online.faults.wrong_token}>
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
