import { initialOf } from '../../data/names';
import { hashOf } from '../../data/store/document';
import { Icon } from '../../ui/icon';

/** An owner's initial on a stone, whose colour stays with them through any change of name. */
export function Avatar({ owner, name }: { owner: string; name: string }) {
  const hue = Number.parseInt(hashOf(owner), 36) % 360;
  return (
    <span class="avatar strong" style={{ background: `hsl(${hue} 45% 30%)` }} aria-hidden="true">
      {name ? initialOf(name) : <Icon name="you" />}
    </span>
  );
}
