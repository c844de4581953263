import { useRef } from 'preact/hooks';
import { drawKey } from '../../data/player/identity';

/** Names a request. It keeps its name until it is answered, so trying again does nothing twice. */
export function useRequestNames() {
  const unanswered = useRef(new Map<string, string>()).current;
  return async <Answer extends { kind: string }>(
    asked: unknown,
    ask: (request: string) => Promise<Answer>,
  ) => {
    const key = JSON.stringify(asked);
    const request = unanswered.get(key) ?? drawKey();
    unanswered.set(key, request);
    const answer = await ask(request);
    if (answer.kind !== 'later') unanswered.delete(key);
    return answer;
  };
}
