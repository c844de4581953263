#include "fuzz.h"
#include "ugi/requests.h"
#include "ugi/settings.h"

// The first byte says which reader is given the rest.
static bool read_request(char *text, Game *game, Settings *settings, Error *error) {
    Words words = {text + 1};
    GoRequest request;
    if (text[0] == 'p')
        return position_request(&words, game, error);
    if (text[0] == 's')
        return settings_change(settings, &words, error);
    if (!go_request(&words, WHITE, settings->overhead_ms, &request, error))
        return false;
    const Limits *limits = &request.limits;
    require(request.infinite != (limits->depth > 0 || limits->nodes > 0 || limits->most_ms > 0));
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = input_string(data, size);
    Game game = game_start(&TRADITIONAL_RULES, &TRADITIONAL_RULES.start);
    Settings settings = settings_default();
    Error error;
    if (text[0] && !read_request(text, &game, &settings, &error)) {
        require_printable(error.message);
        require(same_position(game_position(&game), &TRADITIONAL_RULES.start));
        require(settings.hash_mb == DEFAULT_HASH_MB && settings.rules == &TRADITIONAL_RULES);
    }
    game_free(&game);
    free(text);
    return 0;
}
