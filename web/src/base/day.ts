// Calendar days, as 2026-12-25. They are the player's own, and turn at their midnight.

const DAY_MS = 86_400_000;

export const isDay = (text: unknown): text is string =>
  typeof text === 'string' && /^2\d{3}-\d\d-\d\d$/.test(text) && addDays(text, 0) === text;

export function addDays(day: string, count: number): string {
  const time = Date.parse(day) + count * DAY_MS;
  return Number.isNaN(time) ? '' : new Date(time).toISOString().slice(0, 10);
}

export const daysSince1970 = (day: string) => Date.parse(day) / DAY_MS;

export const dayOf = (time: Date) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const today = () => dayOf(new Date());
