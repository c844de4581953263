import { HAS_ADDRESS } from '../../base/address';
import { usualStart } from '../../core/lines';
import { drawSide } from '../../data/documents/choices';
import { startLinkGame } from '../../data/documents/link-games';
import { LineThumbnail } from '../../game/board/thumbnail';
import { Notice } from '../../game/remote/arrival';
import { ChoicesLine, useChoices } from '../../game/widgets/choices-line';
import { messages, words } from '../../messages/study';
import { Page } from '../../ui/page';

export const NoLinks = () => <Notice screen="link" text={words.oneFile.noLinks} />;

export function LinkForm() {
  const choices = useChoices({ offers: ['rules', 'side'] });
  const { rules, side } = choices.chosen;
  function start(event: Event) {
    event.preventDefault();
    location.replace(startLinkGame(usualStart(rules), drawSide(side)));
  }
  if (!HAS_ADDRESS) return <NoLinks />;
  return (
    <Page name="form-page" title={messages.screens.link} lead={words.link.lead}>
      <div class="set-out">
        <LineThumbnail line={usualStart(rules)} flipped={side === 'black'} />
      </div>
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
