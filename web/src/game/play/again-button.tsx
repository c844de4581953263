import { messages } from '../../messages';
import { IconButton } from '../../ui/icon';
import type { Controller } from './use-controller';

export function AgainButton({ controller: { showAgain } }: { controller: Controller }) {
  return (
    <IconButton
      icon="again"
      label={messages.prompt.showAgain}
      unavailable={!showAgain}
      onClick={() => showAgain?.()}
    />
  );
}
