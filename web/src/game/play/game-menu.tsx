import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { words } from '../../messages/study';
import type { Side } from '../../terms';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Settings } from '../widgets/settings';

interface Resignation {
  /** Those that are played on this device. */
  sides: readonly Side[];
  onResign: (side: Side) => void;
}

function ResignDialog({ sides, onResign, onClose }: Resignation & { onClose: () => void }) {
  const text = words.free;
  const only = sides.length === 1 && sides[0];
  const buttons = sides.map((side) => (
    <Button
      key={side}
      label={only ? text.resign : text.resigns(side)}
      look="danger"
      onClick={() => {
        onClose();
        onResign(side);
      }}
    />
  ));
  return (
    <Dialog title={only ? text.confirmResign(only) : text.whoResigns} onClose={onClose}>
      {!only && <div class="menu">{buttons}</div>}
      <div class="actions">
        <Button label={text.playOn} onClick={onClose} />
        {only && buttons}
      </div>
    </Dialog>
  );
}

interface Props {
  title: string;
  lead?: string | false;
  /** The buttons that stand before Resign. */
  offers?: ComponentChildren;
  resignation?: Resignation | false | undefined;
  onClose: () => void;
  children: ComponentChildren;
}

/** The menu of any game: what can be done with it, and then the settings. */
export function GameMenu({ title, lead, offers, resignation, onClose, children }: Props) {
  const [resigning, setResigning] = useState(false);
  // The game may end while the question is open.
  useEffect(() => void (resigning && !resignation && onClose()));
  if (resigning && resignation) return <ResignDialog {...resignation} onClose={onClose} />;
  return (
    <Dialog title={title} onClose={onClose}>
      {lead && <p>{lead}</p>}
      <div class="menu">
        {offers}
        {resignation && <Button label={words.free.resign} onClick={() => setResigning(true)} />}
        {children}
      </div>
      <div class="column menu-settings">
        <Settings />
      </div>
      <Button label={words.close} look="primary" onClick={onClose} />
    </Dialog>
  );
}
