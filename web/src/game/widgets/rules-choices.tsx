import { words } from '../../messages/study';
import type { RulesName } from '../../terms/constants';
import { Choices } from '../../ui/fields';

/** All but the velas, which are a handicap on the traditional rules. */
export const PLAIN_RULES = ['traditional', 'house', 'dimy', 'telo'] as const;
export type PlainRules = (typeof PLAIN_RULES)[number];

export const plainRulesOf = (rules: RulesName): PlainRules =>
  PLAIN_RULES.find((plain) => plain === rules) ?? 'traditional';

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
