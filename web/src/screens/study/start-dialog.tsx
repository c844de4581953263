import { useState } from 'preact/hooks';
import { usualStart } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { boardFor } from '../../data/documents/study-board';
import { to } from '../../data/routes';
import { type PlainRules, RulesChoices } from '../../game/widgets/rules-choices';
import { SideChoices } from '../../game/widgets/side-choices';
import { messages, words } from '../../messages/study';
import type { Side } from '../../terms';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { compose, show } from '../analysis/desk';

interface Props {
  /** The board is for a game that is being played elsewhere. */
  follows: boolean;
  onClose: () => void;
}

export function StartDialog({ follows, onClose }: Props) {
  const [rules, setRules] = useState<PlainRules>('traditional');
  const [own, setOwn] = useState<Side>('white');
  const [first, setFirst] = useState<Side>('white');
  const text = words.follow;
  function start() {
    const { board } = studyWasm.view(usualStart(rules));
    const { line } = compose({ ...board, rules, side: first });
    show({ ...boardFor(line), flipped: own === 'black', following: follows ? own : undefined });
    location.hash = to('analyse');
  }
  return (
    <Dialog title={follows ? text.title : words.analysis.fresh} onClose={onClose}>
      {follows && <p>{text.lead}</p>}
      <RulesChoices value={rules} onChange={setRules} />
      {follows && <SideChoices value={own} onChange={setOwn} />}
      <SideChoices label={text.first} value={first} onChange={setFirst} />
      <div class="actions">
        <Button label={messages.cancel} onClick={onClose} />
        <Button label={words.setup.start} look="primary" onClick={start} />
      </div>
    </Dialog>
  );
}
