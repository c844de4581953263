import { to } from '../../data/routes';
import { HAS_SERVER } from '../../data/server/online-api';
import { messages, words } from '../../messages/study';
import { StudyIcon } from '../../ui/study-icons';

interface Props {
  /** Those that the two people at this device have given. */
  names: { white: string; black: string } | undefined;
  onBeside: () => void;
  /** For a start that only a link can carry. The server's games are then left out. */
  onLink: (() => void) | undefined;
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
      <h2>{words.online.together}</h2>
      <div class="ways">
        <button type="button" class="tile" onClick={onBeside}>
          <StudyIcon name="people" />
          {words.setup.person}
          {names && <bdi class="aside"> {`${names.white} – ${names.black}`}</bdi>}
        </button>
        {hasServer && (
          <a class="tile" href={to('online', 'new')}>
            <StudyIcon name="send" />
            {words.online.invite}
          </a>
        )}
        {onLink ? (
          <button type="button" class="tile" onClick={onLink}>
            {byLink}
          </button>
        ) : (
          <a class="tile" href={to('link', 'new')}>
            {byLink}
          </a>
        )}
      </div>
      {hasServer && (
        <div class="ways lesser">
          <a class="tile" href={to('online')}>
            <StudyIcon name="globe" />
            {words.online.lobby}
          </a>
          <a class="tile" href={to('club')}>
            <StudyIcon name="path" />
            {messages.screens.club}
          </a>
        </div>
      )}
    </section>
  );
}
