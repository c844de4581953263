import { type Fields, isCount, isFields } from '../../base/checks';
import { raiseNotice } from '../../base/notices';

const PREFIX = 'fanorona.';
const ASIDE = `${PREFIX}damaged.`;

/** Turns the fields of one version into those of the next. They have not been checked. */
export type Upgrade = (fields: Fields) => Fields;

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
 * not read: older data is upgraded as it is read, damaged data is set aside, and data from a newer
 * version is left alone.
 */
export class Slot<Value extends object> {
  readonly key: string;
  private readonly version: number;
  /** Text that must be neither used nor replaced. */
  private guarded: string | undefined;

  /** The first upgrade takes version 1 to 2, and so on: adding one raises the version. */
  constructor(
    name: string,
    private readonly isValid: (fields: Fields) => boolean,
    private readonly upgrades: Upgrade[] = [],
  ) {
    this.key = PREFIX + name;
    this.version = upgrades.length + 1;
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
    const { version, ...stored } = parse(text);
    if (isCount(version) && version > this.version) {
      this.guarded = text;
      raiseNotice('newer');
      return undefined;
    }
    if (isCount(version) && version > 0) {
      const fields = this.upgrades
        .slice(version - 1)
        .reduce((old, upgrade) => upgrade(old), stored);
      if (this.isValid(fields)) return fields as Value;
    }
    this.setAside();
    return undefined;
  }

  write(value: Value): boolean {
    return !this.isGuarded() && put(this.key, JSON.stringify({ version: this.version, ...value }));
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
