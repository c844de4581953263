import { HAS_ADDRESS } from '../../base/address';
import { to } from '../../data/routes';
import { HAS_SERVER } from '../../data/server/online-api';
import { messages, words } from '../../messages/study';
import { Icon } from '../../ui/icon';
import { StudyIcon } from '../../ui/study-icons';
import { PlayNow, useSeekers } from '../online/play-now';

interface Props {
  /** Those that the two people at this device have given. */
  names: { white: string; black: string } | undefined;
  onBeside: () => void;
  /** For a start that only a link can carry. The server's games are then left out. */
  onLink: (() => void) | undefined;
}

function Strangers() {
  return (
    <PlayNow seekers={useSeekers()}>
      <a class="row to-lobby" href={to('online')}>
        {words.online.lobby}
        <Icon name="next" />
      </a>
    </PlayNow>
  );
}

export function People({ names, onBeside, onLink }: Props) {
  const byLink = (
    <>
      <StudyIcon name="link" />
      {words.setup.byLink}
    </>
  );
  const hasServer = HAS_SERVER && !onLink;
  return (
    <section class="people">
      <h2 class={hasServer ? 'unseen' : undefined}>{words.online.together}</h2>
      <div class="tile">
        {hasServer && <Strangers />}
        <div class="ways">
          <button type="button" onClick={onBeside}>
            <StudyIcon name="people" />
            {words.setup.person}
            {names && <bdi class="aside"> {`${names.white} – ${names.black}`}</bdi>}
          </button>
          {hasServer && (
            <a href={to('online', 'new')}>
              <StudyIcon name="send" />
              {words.online.invite}
            </a>
          )}
          {HAS_ADDRESS &&
            (onLink ? (
              <button type="button" onClick={onLink}>
                {byLink}
              </button>
            ) : (
              <a href={to('link', 'new')}>{byLink}</a>
            ))}
          {hasServer && (
            <a href={to('club')}>
              <StudyIcon name="path" />
              {messages.screens.club}
            </a>
          )}
        </div>
      </div>
    </section>
  );
}
