import { Observable, useObserved } from '../base/observable';
import { partsOf } from './routes';

const read = () => partsOf(location.hash);

/** The parts of the present address, of which the first names the screen. */
export const route = new Observable(read());

addEventListener('hashchange', () => route.set(read()));

export const useRoute = () => useObserved(route);
