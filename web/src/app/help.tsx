import { to } from '../data/routes';
import { messages } from '../messages';
import type { RunView } from '../terms';
import { Offer } from '../ui/offer';
import { savesData } from './offline';
import { useStudy } from './use-study';

/** What is offered after a loss. The study chooses it, and without that there is still the guide. */
export function Help({ run }: { run: RunView }) {
  const { part: study, failure } = useStudy(!savesData());
  if (study) return <study.AfterLoss run={run} />;
  const words = messages.result;
  return failure || savesData() ? (
    <Offer text={words.hardGame} link={{ href: to('guide'), label: messages.guide.title }} />
  ) : (
    <Offer text={words.looking} />
  );
}
