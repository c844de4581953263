import { raiseNotice } from '../notices';

const PREFIX = 'fanorona.';
const ASIDE = `${PREFIX}damaged.`;
const VERSION = 1;

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

export const areTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((text) => typeof text === 'string');

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** Even naming localStorage throws where storage is blocked. */
function withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

function put(key: string, text: string): boolean {
  return (
    withStorage((storage) => {
      storage.setItem(key, text);
      return true;
    }) ?? false
  );
}

function parse(text: string): Fields {
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? value : {};
  } catch {
    return {};
  }
}

/**
 * One versioned JSON object in localStorage. It never throws, and never overwrites what it could
 * not read: damaged data is set aside, and data from a newer version is left alone.
 */
export class Slot<Value extends object> {
  readonly key: string;
  /** Text that must be neither used nor replaced. */
  private guarded: string | undefined;

  constructor(
    name: string,
    private readonly isValid: (fields: Fields) => boolean,
  ) {
    this.key = PREFIX + name;
  }

  text(): string | undefined {
    return withStorage((storage) => storage.getItem(this.key)) ?? undefined;
  }

  /** Whether it holds something that could be neither read nor set aside. */
  isGuarded(): boolean {
    return this.guarded !== undefined && this.guarded === this.text();
  }

  read(): Value | undefined {
    const text = this.text();
    if (text === undefined || text === this.guarded) return undefined;
    const { version, ...fields } = parse(text);
    if (version === VERSION && this.isValid(fields)) return fields as Value;
    if (isCount(version) && version > VERSION) {
      this.guarded = text;
      raiseNotice('newer');
    } else {
      this.setAside();
    }
    return undefined;
  }

  write(value: Value): boolean {
    return !this.isGuarded() && put(this.key, JSON.stringify({ version: VERSION, ...value }));
  }

  remove(): void {
    if (!this.isGuarded()) withStorage((storage) => storage.removeItem(this.key));
  }

  setAside(): void {
    const text = this.text();
    if (text === undefined || text === this.guarded) return;
    if (put(`${ASIDE}${Date.now()}.${this.key}`, text)) this.remove();
    else this.guarded = text;
    raiseNotice('damaged');
  }

  /** Calls back when another tab may have changed it. */
  watch(listener: () => void): void {
    addEventListener('storage', ({ key }) => {
      if (key === this.key || key === null) listener();
    });
    // Storage events do not reach a page in the back/forward cache.
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted) listener();
    });
  }
}

/** All that the page has stored, what was set aside included, for someone to repair by hand. */
export function everythingStored(): string {
  const entries = withStorage((storage) => Object.entries(storage)) ?? [];
  return JSON.stringify(
    Object.fromEntries(entries.filter(([key]) => key.startsWith(PREFIX))),
    null,
    2,
  );
}
