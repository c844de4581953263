// A published collection. The copy that was kept shows at once, and the server's takes its place.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import { chaptersDone } from '../../data/documents/chapters-done';
import { readCollection } from '../../data/documents/collection-record';
import {
  chapterKey,
  makeCollection,
  type PublishedCopy,
  publishedCopies,
} from '../../data/documents/collections';
import { keepPublished } from '../../data/online/publishing';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import type { Answer } from '../../data/server/ask-server';
import { HAS_SERVER, isMissing } from '../../data/server/online-api';
import { faultText } from '../../game/remote/use-request';
import { messages, words } from '../../messages/study';
import { ActionRow } from '../../ui/action-row';
import { Button, ButtonLink } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { StudyIcon } from '../../ui/study-icons';
import { ChapterList, summaryOf, WayIn } from './chapter-list';
import { ChapterView } from './chapter-view';
import { publishingFaults } from './faults';
import type { Opened } from './opened';
import { SaveFile } from './save-file';

interface Props {
  opened: Opened;
  copy: PublishedCopy;
  answer: Answer<unknown> | undefined;
}

function SharedContents({ opened, copy, answer }: Props) {
  useObserved(chaptersDone);
  const text = words.collection;
  function forget() {
    location.replace(to('study'));
    publishedCopies.remove(opened.id);
  }
  return (
    <Page name="collection" title={text.titled(opened.title)}>
      <p class="lead">
        <bdi>{text.by(copy.author)}</bdi> · {summaryOf(opened.id, copy.chapters)}
      </p>
      {answer?.kind === 'later' && <p class="aside">{text.keptCopy}</p>}
      {answer && isMissing(answer) && <p class="aside">{text.broughtCopy}</p>}
      <div class="actions">
        <WayIn opened={opened} />
      </div>
      <ChapterList opened={opened} />
      <div class="collection-tools">
        <SaveFile title={opened.title} record={() => copy.record} />
        <ActionRow
          icon={<Icon name="edit" />}
          label={text.copy}
          onClick={() => location.assign(to('collection', makeCollection(opened)))}
        />
        <ActionRow icon={<StudyIcon name="remove" />} label={text.forget} onClick={forget} />
      </div>
    </Page>
  );
}

function Shared({ id, chapterId }: { id: string; chapterId: string | undefined }) {
  const copy = useObserved(publishedCopies).get(id);
  const [answer, setAnswer] = useState<Answer<unknown>>();
  function ask() {
    setAnswer(undefined);
    if (HAS_SERVER) void keepPublished(id).then(setAnswer);
  }
  useEffect(ask, []);
  const opened = useMemo(() => {
    const read = copy && attempt(() => readCollection(copy.record));
    if (!read || read instanceof WasmError) return undefined;
    return { ...read.contents, id, screen: 'shared' } as const;
  }, [copy?.record]);

  if (opened && copy) {
    const chapter = opened.chapters.find((one) => one.id === chapterId);
    return chapter ? (
      <ChapterView key={chapterKey(id, chapter.id)} opened={opened} chapter={chapter} />
    ) : (
      <SharedContents opened={opened} copy={copy} answer={answer} />
    );
  }
  const text = words.collection;
  const failed = answer?.kind !== 'done' && answer;
  const fault = failed && (isMissing(failed) ? text.gone : faultText(failed, publishingFaults()));
  return (
    <Page
      name="collection"
      title={messages.screens.shared}
      lead={answer ? text.notHere : text.fetching}
      fault={HAS_SERVER ? fault : text.needsServer}
    >
      <div class="actions">
        {answer && !isMissing(answer) && <Button label={text.again} look="primary" onClick={ask} />}
        <ButtonLink label={messages.screens.study} href={to('study')} />
      </div>
    </Page>
  );
}

export function SharedScreen() {
  const [, id = '', chapterId] = useRoute();
  return <Shared key={id} id={id} chapterId={chapterId} />;
}
