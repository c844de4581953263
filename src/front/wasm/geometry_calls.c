// The points of a board, and its lines.
#include "notation/game_text.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "wasm/describe.h"

EXPORT(geometry, Geometry) const char *call_geometry(TEXT(RulesName) rules_name) {
    const Rules *rules = NULL;
    Error error;
    if (!rules_read(rules_name, &rules, &error))
        return answer_error(&error);
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    json_number(out, "files", rules->files);
    json_number(out, "ranks", board_ranks(rules->points));
    json_open(out, "points", '[');
    for (Bitboard points = rules->points; points;) {
        Point point = pop_point(&points);
        json_open(out, NULL, '{');
        json_text(out, "name", point_text(point).text);
        json_number(out, "file", point_file(point));
        json_number(out, "rank", point_rank(point));
        json_flag(out, "strong", has_point(STRONG_POINTS, point));
        describe_points(out, "neighbours", beside(rules->points, point_bit(point)), 0);
        text_append(out, "}");
    }
    text_append(out, "]}");
    return answer_end();
}
