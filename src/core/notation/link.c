#include "notation/link.h"

#include "notation/position_text.h"
#include "notation/turn_text.h"

#include <string.h>

static const char *const RESULTS[] = {[WHITE_WINS] = "1-0", [BLACK_WINS] = "0-1", [DRAWN] = "draw"};

static void replace_each(char *text, const char *old, const char *new) {
    for (; (text = strpbrk(text, old)); text++)
        *text = new[strchr(old, *text) - old];
}

// Copies the link's next part, and passes over it. One too long for its place is cut short.
static void take_part(const char **link, char part[MAX_WORD + 1]) {
    size_t length = strcspn(*link, "/");
    size_t kept = length < MAX_WORD ? length : MAX_WORD;
    memcpy(part, *link, kept);
    part[kept] = '\0';
    *link += length + ((*link)[length] == '/');
}

// Gives the length of the turns without their result. A full stop after a link is not part of it.
static size_t take_result(const char *turns, Result *stated) {
    size_t end = strlen(turns);
    while (end > 0 && (turns[end - 1] == '.' || turns[end - 1] == '/'))
        end--;
    size_t start = end;
    while (start > 0 && turns[start - 1] != '.')
        start--;
    for (Result result = WHITE_WINS; result <= DRAWN; result++) {
        if (end - start == strlen(RESULTS[result]) &&
            !memcmp(turns + start, RESULTS[result], end - start)) {
            *stated = result;
            return start;
        }
    }
    return end;
}

bool link_read(const char *link, Record *record, Error *error) {
    *record = (Record){0};
    if (strlen(link) > MAX_LINK_BYTES)
        return REFUSE(error, longLink, "a link is at most %d MiB", MAX_LINK_BYTES >> 20);
    char rules[MAX_WORD + 1];
    char position[MAX_WORD + 1];
    take_part(&link, rules);
    take_part(&link, position);
    replace_each(position, "_.", "/ ");
    return game_open(rules, strcmp(position, "start") == 0 ? "" : position, &record->game, error) &&
           game_play_list(&record->game, link, take_result(link, &record->stated), '.', error);
}

void link_write(const Record *record, Text *out) {
    const Game *game = &record->game;
    PositionText start = position_text(game->rules, &game->start);
    replace_each(start.text, "/ ", "_.");
    text_printf(out, "%s/%s", game->rules->name,
                same_position(&game->start, &game->rules->start) ? "start" : start.text);
    for (int i = 0; i < game->length; i++)
        text_printf(out, "%c%s", i ? '.' : '/', turn_text(&game->turns[i].turn).text);
    if (game->outcome.result == UNFINISHED && record->stated != UNFINISHED)
        text_printf(out, "%c%s", game->length ? '.' : '/', RESULTS[record->stated]);
}
