// Addresses get copied and shared, so a run is named by its date and never by its seed.

import type { SavedRun } from '../../data/documents/device-hall';
import { to } from '../../data/routes';

export const watchAddress = (run: SavedRun) => to('watch', `device-${Date.parse(run.date)}`);

export const editAddress = (run: SavedRun) => to('run', Date.parse(run.date));
