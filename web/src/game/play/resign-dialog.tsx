import { words } from '../../messages/study';
import type { Side } from '../../terms/constants';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';

interface Props {
  side: Side;
  onResign: () => void;
  onClose: () => void;
}

export function ResignDialog({ side, onResign, onClose }: Props) {
  return (
    <Dialog title={words.free.confirmResign(side)} onClose={onClose}>
      <div class="actions">
        <Button label={words.free.playOn} onClick={onClose} />
        <Button
          label={words.free.resign}
          look="danger"
          onClick={() => {
            onClose();
            onResign();
          }}
        />
      </div>
    </Dialog>
  );
}
