import { words } from '../../messages/study';
import type { RulesName, TRAITS } from '../../terms';
import { Choices } from '../../ui/fields';

/** All but the velas, which are a handicap on the traditional rules. */
export type PlainRules = (typeof TRAITS)[RulesName]['plain'];

/** In the order in which they are offered. */
export const PLAIN_RULES = ['traditional', 'house', 'dimy', 'telo'] as const;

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
