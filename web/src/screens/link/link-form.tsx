import { useState } from 'preact/hooks';
import { usualStart } from '../../core/lines';
import { startLinkGame } from '../../data/documents/link-games';
import { type PlainRules, RulesChoices } from '../../game/widgets/rules-choices';
import { SideChoices } from '../../game/widgets/side-choices';
import { messages, words } from '../../messages/study';
import type { Side } from '../../terms';
import { Page } from '../../ui/page';

export function LinkForm() {
  const [rules, setRules] = useState<PlainRules>('traditional');
  const [side, setSide] = useState<Side>('white');
  function start(event: Event) {
    event.preventDefault();
    startLinkGame(usualStart(rules), side);
  }
  return (
    <Page title={messages.screens.link} lead={words.link.lead}>
      <form class="setup" onSubmit={start}>
        <RulesChoices value={rules} onChange={setRules} note={words.setup.rulesNotes[rules]} />
        <SideChoices value={side} onChange={setSide} />
        <div class="actions">
          <button type="submit" class="button primary">
            {words.setup.start}
          </button>
        </div>
      </form>
    </Page>
  );
}
