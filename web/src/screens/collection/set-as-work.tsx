import { useEffect, useState } from 'preact/hooks';
import type { OwnCollection } from '../../data/documents/collections';
import { ownLinkOf } from '../../data/online/publishing';
import { classesWorkingOn } from '../../data/school/class-api';
import { words } from '../../messages/study';
import { FaultLine } from '../../ui/fault-line';

/** Warns a teacher who is about to end a link that a class needs. */
export function SetAsWork({ collection }: { collection: OwnCollection }) {
  const [classes, setClasses] = useState<string[]>([]);
  const published = ownLinkOf(collection)?.id;
  useEffect(() => {
    if (published) void classesWorkingOn(published).then(setClasses);
  }, [published]);
  return classes.length > 0 ? (
    <FaultLine text={words.publishing.setAsWork(classes.join(', '))} />
  ) : null;
}
