import { cannotLose } from '../../data/online/proved-master';
import { words } from '../../messages/study';
import type { RulesName } from '../../terms';
import { useMasterOffer } from './use-offer';

/** For the result of a game that was drawn against the proved master. */
export function Held({ rules }: { rules: RulesName }) {
  const offer = useMasterOffer();
  if (offer?.rules !== rules || !cannotLose(offer)) return null;
  return <p class="strong">{words.proved.held}</p>;
}
