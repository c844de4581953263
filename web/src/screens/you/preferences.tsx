import { oneFile } from '../../base/one-file';
import { Looks } from '../../game/looks/looks';
import { LanguageChoice } from '../../game/widgets/language-choice';
import { Settings } from '../../game/widgets/settings';
import { ProgressInFile, TakeItWithYou } from '../../game/widgets/take-it-with-you';
import { messages } from '../../messages/study';
import { Transfer } from '../history/transfer';

export function Preferences() {
  return (
    <div class="preferences">
      {oneFile && (
        <ProgressInFile>
          <Transfer />
        </ProgressInFile>
      )}
      <TakeItWithYou />
      <div class="column tile switches">
        <div class="actions spread">
          <span aria-hidden="true">{messages.chooseLanguage}</span>
          <LanguageChoice />
        </div>
        <Settings />
      </div>
      <Looks />
    </div>
  );
}
