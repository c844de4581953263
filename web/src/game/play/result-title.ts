import { winFor } from '../../core/lines';
import { messages, words } from '../../messages/study';
import type { Result, Side } from '../../terms';

/** `player` is the side that the reader played, if only one. */
export function resultTitle(result: Result, player?: Side): string {
  if (!player || result === '1/2-1/2') return words.results[result];
  return messages.result[result === winFor(player) ? 'win' : 'loss'].title;
}
