import { usualStart } from '../../core/lines';
import { drawSide } from '../../data/documents/choices';
import { startLinkGame } from '../../data/documents/link-games';
import { ChoicesLine, useChoices } from '../../game/widgets/choices-line';
import { messages, words } from '../../messages/study';
import { Page } from '../../ui/page';

export function LinkForm() {
  const choices = useChoices({ offers: ['rules', 'side'] });
  function start(event: Event) {
    event.preventDefault();
    const { rules, side } = choices.chosen;
    location.replace(startLinkGame(usualStart(rules), drawSide(side)));
  }
  return (
    <Page title={messages.screens.link} lead={words.link.lead}>
      <ChoicesLine {...choices} />
      <form class="setup" onSubmit={start}>
        <div class="actions">
          <button type="submit" class="button primary">
            {words.setup.start}
          </button>
        </div>
      </form>
    </Page>
  );
}
