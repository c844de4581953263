// Whether the browser keeps what the one file stores. That depends on how the file was opened.
import { today } from '../../base/day';
import { withStorage } from './owners';

/** It belongs to no owner. */
const FIRST_OPENED_KEY = 'fanorona-file-opened';

/** A phone opens a download under a passing address, such as `content:`, and promises nothing for it. */
const LASTING_PROTOCOLS = ['file:', 'http:', 'https:'];

/** A page that stays open past midnight has proved nothing. */
const OPENED = today();

/** Storage that has already lasted from one day to another is no longer in doubt. */
export function keeping(): 'kept' | 'doubtful' | 'refused' {
  const firstOpened = withStorage((storage) => {
    if (!storage.getItem(FIRST_OPENED_KEY)) storage.setItem(FIRST_OPENED_KEY, OPENED);
    return storage.getItem(FIRST_OPENED_KEY);
  });
  if (!firstOpened) return 'refused';
  return LASTING_PROTOCOLS.includes(location.protocol) || firstOpened < OPENED
    ? 'kept'
    : 'doubtful';
}
