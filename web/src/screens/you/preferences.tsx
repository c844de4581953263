import { Looks } from '../../game/looks/looks';
import { InstallButton } from '../../game/widgets/install';
import { LanguageChoice } from '../../game/widgets/language-choice';
import { Settings } from '../../game/widgets/settings';
import { messages } from '../../messages/study';

export function Preferences() {
  return (
    <div class="preferences">
      <div class="column tile switches">
        <div class="actions spread">
          <span aria-hidden="true">{messages.chooseLanguage}</span>
          <LanguageChoice />
        </div>
        <Settings />
        <InstallButton />
      </div>
      <Looks />
    </div>
  );
}
