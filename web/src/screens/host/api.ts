import { isFields } from '../../base/checks';
import { askServer } from '../../data/server/ask-server';

export interface NameInUse {
  subject: string;
  name: string;
  /** In any way: alone, or with all that it is in. */
  hidden: boolean;
  /** The hidden game or club that it is in, which must be shown first. */
  hiddenWith?: string;
}

export interface UnapprovedName {
  number: number;
  name: string;
}

export const KINDS = ['entries', 'games', 'clubs'] as const;

export interface Overview extends Record<(typeof KINDS)[number], NameInUse[]> {
  season: number;
  holds: boolean;
  words: string[];
  waiting: UnapprovedName[];
  declined: UnapprovedName[];
  /** Those in use that hold a refused word. */
  refused: UnapprovedName[];
  /** Those that the host has hidden or renamed away. */
  takenAway: UnapprovedName[];
}

export interface Order {
  action: string;
  subject?: string;
  name?: string;
}

/** Gives whether it was done. */
export type Act = (order: Order) => Promise<boolean>;

export const askAsHost = (secret: string, find: string, order?: Order) =>
  askServer<Overview>(
    `api/host?find=${encodeURIComponent(find)}`,
    (body) => isFields(body) && Array.isArray(body.entries),
    { token: secret, body: order },
  );
