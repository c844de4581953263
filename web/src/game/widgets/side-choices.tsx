import { words } from '../../messages/study';
import { SIDES, type Side } from '../../terms';
import { Choices } from '../../ui/fields';

interface Props {
  label?: string;
  value: Side;
  onChange: (side: Side) => void;
}

export function SideChoices({ label = words.setup.colour, ...rest }: Props) {
  return <Choices label={label} options={SIDES} nameOf={(side) => words.sides[side]} {...rest} />;
}
