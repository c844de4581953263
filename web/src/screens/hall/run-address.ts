// Addresses get copied and shared, so a run is named by its date and never by its seed.
import type { SavedRun } from '../../data/documents/device-hall';

export const watchAddress = (run: SavedRun) => `#/watch/device-${Date.parse(run.date)}`;

export const editAddress = (run: SavedRun) => `#/run/${Date.parse(run.date)}`;
