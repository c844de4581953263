import { words } from '../../messages/study';
import type { RulesName } from '../../terms';

interface Props<Rules> {
  title: string;
  options: readonly Rules[];
  value: RulesName;
  onChange: (rules: Rules) => void;
}

export function RulesHeading<Rules extends RulesName>(props: Props<Rules>) {
  return (
    <div class="row rules-heading">
      <h1 tabIndex={-1}>{props.title}</h1>
      <select
        aria-label={words.rulesLabel}
        value={props.value}
        onChange={({ currentTarget }) => props.onChange(currentTarget.value as Rules)}
      >
        {props.options.map((name) => (
          <option key={name} value={name}>
            {words.rules[name]}
          </option>
        ))}
      </select>
    </div>
  );
}
