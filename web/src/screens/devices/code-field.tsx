/** Far more than a recovery code with any spacing. */
const MAX_TYPED = 100;

interface Props {
  label: string;
  value: string;
  isWrong: boolean;
  onChange: (typed: string) => void;
}

/** The browser neither corrects a code nor offers it to the next person. */
export const CodeField = ({ label, value, isWrong, onChange }: Props) => (
  <label class="stacked">
    {label}
    <input
      value={value}
      maxLength={MAX_TYPED}
      autocomplete="off"
      autocapitalize="characters"
      spellcheck={false}
      aria-invalid={isWrong}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  </label>
);
