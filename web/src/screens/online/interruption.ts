// The screen from which a pairing took the player, so that the game's end can lead back to it.

import { to } from '../../data/routes';

let latest: { game: string; address: string } | undefined;

export function noteInterruption(game: string): void {
  latest = { game, address: location.hash || to('game') };
}

export const interruptedBy = (game: string) => (latest?.game === game ? latest.address : undefined);
