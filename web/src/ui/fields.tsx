import { useId } from 'preact/hooks';

interface ChoicesProps<Value> {
  label: string;
  options: readonly Value[];
  nameOf: (value: Value) => string;
  value: Value;
  onChange: (value: Value) => void;
  /** What the present choice means. */
  note?: string;
}

/** Radio buttons, drawn as one bar. */
export function Choices<Value>({
  label,
  options,
  nameOf,
  value,
  onChange,
  note,
}: ChoicesProps<Value>) {
  const name = useId();
  return (
    <fieldset class="choices" aria-describedby={note ? `${name}-note` : undefined}>
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={nameOf(option)} class={option === value ? 'chosen' : undefined}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {nameOf(option)}
          </label>
        ))}
      </div>
      {note && (
        <p id={`${name}-note`} class="aside">
          {note}
        </p>
      )}
    </fieldset>
  );
}

interface CheckProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Check({ label, checked, onChange }: CheckProps) {
  return (
    <label class="row check">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface FileButtonProps {
  label: string;
  /** Several may be chosen at once, and `onFile` hears of each. */
  several?: boolean;
  onFile: (file: File) => void;
}

export function FileButton({ label, several, onFile }: FileButtonProps) {
  return (
    <label class="button file">
      {label}
      <input
        type="file"
        multiple={several}
        onChange={({ currentTarget }) => {
          for (const file of currentTarget.files ?? []) onFile(file);
          // Otherwise the same file could not be chosen twice.
          currentTarget.value = '';
        }}
      />
    </label>
  );
}

interface NumberProps {
  label: string;
  range: [number, number];
  value: number;
  onChange: (value: number) => void;
}

/** The browser holds it to its range, and says why in its own words. */
export const NumberField = ({ label, range: [min, max], value, onChange }: NumberProps) => (
  <label class="stacked">
    {label}
    <input
      type="number"
      inputMode="numeric"
      required
      min={min}
      max={max}
      defaultValue={value}
      onInput={({ currentTarget }) => onChange(Number(currentTarget.value))}
    />
  </label>
);

interface SelectProps<Value> {
  label: string;
  options: (readonly [value: Value, name: string])[];
  value: string | number;
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number>(props: SelectProps<Value>) {
  const { label, options, value, onChange } = props;
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => {
        const option = options[currentTarget.selectedIndex];
        if (option) onChange(option[0]);
      }}
    >
      {options.map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  );
}
