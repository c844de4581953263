import { words } from '../../messages/study';
import type { RulesName } from '../../terms';
import { Select } from '../../ui/fields';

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
      <Select
        label={words.rulesLabel}
        options={props.options.map((name) => [name, words.rules[name]])}
        value={props.value}
        onChange={props.onChange}
      />
    </div>
  );
}
