import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

type Props = { icon: VNode; label: string; note?: string | false } & (
  | { onClick: () => void }
  | { href: string }
);

/** One line of a list of things to do. A tap anywhere on it counts. */
export function ActionRow({ icon, label, note, ...act }: Props) {
  const id = useId();
  const shared = { class: 'strong', 'aria-describedby': note ? id : undefined, children: label };
  return (
    <div class="action-row">
      {icon}
      {'href' in act ? <a {...shared} {...act} /> : <button type="button" {...shared} {...act} />}
      {note && (
        <p id={id} class="aside" aria-live="polite">
          {note}
        </p>
      )}
    </div>
  );
}
