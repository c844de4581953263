import { Observable } from './observable';

/** Whether someone is waiting for the player's turn. The tab's title and the navigation say so. */
export const awaited = new Observable(false);
