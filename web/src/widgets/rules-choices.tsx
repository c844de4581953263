import { words } from '../messages/study';
import { Choices } from './fields';

/** Those that a game can be started under. A vela must be earned. */
export const PLAIN_RULES = ['traditional', 'house', 'dimy'] as const;
export type PlainRules = (typeof PLAIN_RULES)[number];

interface Props {
  label?: string;
  note?: string;
  value: PlainRules;
  onChange: (rules: PlainRules) => void;
}

export function RulesChoices({ label = words.rulesLabel, ...rest }: Props) {
  return (
    <Choices label={label} options={PLAIN_RULES} nameOf={(name) => words.rules[name]} {...rest} />
  );
}
