#include "http/host_gate.h"

#include "http/reply.h"
#include "system/system.h"

#include <string.h>

enum { SHORTEST_SECRET = 12, LONGEST_SECRET = 200, GUESSES_PER_MINUTE = 5 };

bool host_gate_open(HostGate *gate, const char *secret, Error *error) {
    if (!secret || !*secret)
        return true;
    size_t length = 0;
    // A browser can send no other characters in a header.
    while (secret[length] >= ' ' && secret[length] <= '~')
        length++;
    if (secret[length] || length < SHORTEST_SECRET || length > LONGEST_SECRET || *secret == ' ' ||
        secret[length - 1] == ' ')
        return FAIL(error,
                    "FANORONA_HOST_SECRET is %d to %d plain ASCII characters, with no space at "
                    "either end",
                    SHORTEST_SECRET, LONGEST_SECRET);
    gate->secret = digest_of(secret, length);
    gate->wrong_guesses.per_minute = GUESSES_PER_MINUTE;
    return true;
}

bool host_gate_passes(HostGate *gate, Request *request) {
    const char *guess = request_token(request);
    // While an address must wait, a right guess at a chosen secret is answered like a wrong one.
    int wait = rate_limit_wait(&gate->wrong_guesses, &request->client, monotonic_ms());
    if ((!wait || gate->is_drawn) && token_opens(guess, &gate->secret))
        return true;
    Answer answer;
    if (wait) {
        answer = answer_denial(DENIED_TOO_MANY_GUESSES, "an address may guess 5 times a minute");
        answer.retry_after = wait;
    } else if (guess) {
        rate_limit_take(&gate->wrong_guesses, &request->client, monotonic_ms());
        answer = answer_denial(DENIED_WRONG_TOKEN, "that is not the host's secret");
    } else {
        answer = answer_denial(DENIED_NO_TOKEN, "send the host's secret, as Authorization: Bearer");
    }
    reply_answer(request, answer);
    return false;
}
