import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside the components, which redraw when it is replaced. */
export class Observable<Value> {
  private readonly listeners = new Set<() => void>();

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set(value: Value): void {
    this.current = value;
    for (const listener of this.listeners) listener();
  }

  /** Gives the function that stops listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

/** A value that is worked out again whenever one of its sources changes. */
export function derived<Value>(
  sources: Pick<Observable<unknown>, 'listen'>[],
  compute: () => Value,
): Observable<Value> {
  const result = new Observable(compute());
  for (const source of sources) source.listen(() => result.set(compute()));
  return result;
}

export function useObserved<Value>(observable: Observable<Value>): Value {
  const [, remember] = useState(observable.value);
  useLayoutEffect(() => {
    remember(observable.value);
    return observable.listen(() => remember(observable.value));
  }, [observable]);
  return observable.value;
}
