import { oneFile } from '../../base/one-file';
import { Looks } from '../../game/looks/looks';
import { needsOneFile } from '../../game/widgets/install';
import { LanguageChoice } from '../../game/widgets/language-choice';
import { Settings } from '../../game/widgets/settings';
import { ProgressInFile, TakeItWithYou } from '../../game/widgets/take-it-with-you';
import { messages } from '../../messages/study';
import { Transfer } from '../history/transfer';

/** What a notice or a result card leads here for comes first. */
export function Preferences() {
  return (
    <div class="preferences">
      <div class="column">
        {needsOneFile() && <TakeItWithYou />}
        {oneFile && (
          <ProgressInFile>
            <Transfer />
          </ProgressInFile>
        )}
        <div class="column tile switches">
          <div class="actions spread">
            <span aria-hidden="true">{messages.chooseLanguage}</span>
            <LanguageChoice />
          </div>
          <Settings />
        </div>
        {!needsOneFile() && <TakeItWithYou />}
      </div>
      <Looks />
    </div>
  );
}
