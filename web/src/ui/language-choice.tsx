import { chooseLanguage, language, messages } from '../messages';
import { isLanguage, LANGUAGES } from '../messages/languages';

export function LanguageChoice() {
  return (
    <select
      class="language"
      aria-label={messages.chooseLanguage}
      value={language.value}
      onChange={({ currentTarget: { value } }) => isLanguage(value) && chooseLanguage(value)}
    >
      {Object.entries(LANGUAGES).map(([tag, name]) => (
        <option key={tag} value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </select>
  );
}
