import { chooseLanguage } from '../../data/documents/language';
import { language, messages } from '../../messages';
import { isLanguage, LANGUAGES } from '../../messages/languages';

export function LanguageChoice() {
  return (
    <select
      class="language"
      aria-label={messages.chooseLanguage}
      value={language.value}
      onChange={async ({ currentTarget: select }) => {
        if (isLanguage(select.value)) await chooseLanguage(select.value);
        // Offline, the choice may not have come to pass.
        select.value = language.value;
      }}
    >
      {Object.entries(LANGUAGES).map(([tag, name]) => (
        <option key={tag} value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </select>
  );
}
