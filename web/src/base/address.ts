// The addresses that the page hands out, in links and QR codes.
import { isLoopback } from './loopback';
import { Observable } from './observable';
import { oneFile } from './one-file';

export const IS_AT_LOOPBACK = isLoopback(location.hostname);

/** Where others reach this site, if the page is at loopback and its server is on a network. */
export const networkAddress = new Observable<string | undefined>(undefined);

/** The one file's address is a place on someone's disk, so it offers no links. */
export const HAS_ADDRESS = !oneFile;

/** The whole address of one of the page's screens, or else ''. The app is drawn again when it changes. */
export const addressOf = (hash: string) =>
  HAS_ADDRESS ? (networkAddress.value ?? location.origin + location.pathname) + hash : '';

/** As it is copied by hand. A browser adds `http://` to figures, but may search for a name without it. */
export const typedAddress = (address = addressOf('')) =>
  address.replace(/^http:\/\/(?=\d)|\/$/g, '');

/** Whether what `addressOf` gives opens on no other device. */
export const isAddressLocal = () => IS_AT_LOOPBACK && !networkAddress.value;
