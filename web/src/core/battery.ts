const LOW_BATTERY = 0.2;

type Battery = { charging: boolean; level: number };

/** The browser keeps it up to date. */
let battery: Battery | undefined;

/** False where the browser does not tell, and until `watchBattery` has had its answer. */
export const isBatteryLow = () =>
  battery !== undefined && !battery.charging && battery.level <= LOW_BATTERY;

export async function watchBattery(): Promise<void> {
  const asked = (navigator as { getBattery?: () => Promise<Battery> }).getBattery?.();
  battery = await asked?.catch(() => undefined);
}
