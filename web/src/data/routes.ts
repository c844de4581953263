import { Observable } from '../base/observable';
import { profile } from './documents/profile';

const read = () => location.hash.replace(/^#\/?/, '').split('/');

if (!location.hash && profile.value.prefersTradition) history.replaceState(null, '', '#/play');

/** The parts of the address after "#/". A fragment needs nothing of the server, at any sub-path. */
export const route = new Observable(read());

addEventListener('hashchange', () => route.set(read()));
