const FIRST_RETRY_SECONDS = 5;
const LONGEST_RETRY_SECONDS = 300;

/** The wait before another try: what the server asked for, or else one that doubles each time. */
export const backOffMs = (earlierFailures: number, askedSeconds: number) =>
  1000 *
  Math.min(askedSeconds || FIRST_RETRY_SECONDS * 2 ** earlierFailures, LONGEST_RETRY_SECONDS);
