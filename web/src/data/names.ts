import { MAX_NAME_BYTES, MAX_NAME_CHARACTERS } from '../terms';

/** Characters that steer a terminal or reorder text. The core takes them in no name or comment. */
export const STEERING = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{M}\p{Cf}\u2800]/u;

export type NameFault = 'empty' | 'tooLong' | 'steering';

export function tidyName(typed: string): string {
  return typed.normalize('NFC').trim();
}

/** As people see them, where the browser can tell. */
const charactersOf = (name: string) =>
  Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment)
    : [...name];

export const initialOf = (name: string) => charactersOf(name.toUpperCase())[0];

export function nameFault(name: string, most = MAX_NAME_CHARACTERS): NameFault | undefined {
  if (STEERING.test(name)) return 'steering';
  if (!VISIBLE.test(name)) return 'empty';
  const fits = charactersOf(name).length <= most && new Blob([name]).size <= MAX_NAME_BYTES;
  return fits ? undefined : 'tooLong';
}
