// The call that the embedded viewer reads a record with.
#include "notation/turn_text.h"
#include "wasm/annotated.h"
#include "wasm/describe.h"

#include <stdlib.h>

// Where play stands after a node's turn.
typedef struct {
    Position position;
    int turns;
} Standing;

static void describe_node(Text *out, const Game *game, const Node *node, Standing before) {
    json_open(out, NULL, '{');
    json_number(out, "parent", node->parent);
    json_text(out, "text", node->parent == NO_NODE ? "" : turn_text(&node->turn).text);
    json_number(out, "number", move_number(game, before.turns));
    describe_turn(out, "steps", game->rules, &before.position, &node->turn);
    json_text(out, "mark", node->mark);
    json_text(out, "comment", text_string(&node->comment));
    text_append(out, "}");
}

static void describe_nodes(Text *out, const Game *game, const Annotations *tree) {
    static const Node BARE_ROOT = {.parent = NO_NODE};
    Standing *standings = malloc((size_t)(tree->count + 1) * sizeof *standings);
    out->failed |= !standings || tree->failed;
    if (!standings)
        return;
    standings[ROOT_NODE] = (Standing){game->start, 0};
    json_open(out, "nodes", '[');
    describe_node(out, game, tree->count > 0 ? tree->nodes : &BARE_ROOT, standings[ROOT_NODE]);
    for (int i = ROOT_NODE + 1; i < tree->count; i++) {
        const Node *node = &tree->nodes[i];
        Standing before = standings[node->parent];
        describe_node(out, game, node, before);
        standings[i] = (Standing){position_after(game->rules, &before.position, &node->turn),
                                  before.turns + 1};
    }
    text_append(out, "]");
    free(standings);
}

static void describe_tree(Text *out, Record *record) {
    const Game *game = &record->game;
    json_open(out, "game", '{');
    json_text(out, "rules", game->rules->name);
    describe_position(out, "start", &game->start);
    describe_side(out, "toMove", game->start.side);
    json_text(out, "result", result_text(record_result(record)));
    json_number(out, "end", annotations_reach(&record->annotations, game, &(Spot){0}));
    describe_nodes(out, game, &record->annotations);
    text_append(out, "}");
}

// Gives every game's tags, and the whole of one game, counted from 0. It reads on past faulty
// games.
EXPORT(openChapter, OpenedChapter)
const char *call_open_chapter(const char *bytes, size_t length, int index) {
    RecordReader reader = {0};
    Error error;
    Text chapters = {0};
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    json_open(&chapters, "chapters", '[');
    bool is_record = reader_open(&reader, bytes, length, &TRADITIONAL_RULES, &error);
    while (is_record && reader_has_game(&reader)) {
        Record record;
        bool is_wanted = reader.games == index;
        bool is_sound = reader_next(&reader, &record, &error);
        if (!is_sound)
            reader_skip_faulty(&reader);
        if (is_wanted && is_sound)
            describe_tree(out, &record);
        else if (is_wanted)
            json_cause(out, "fault", &error);
        json_open(&chapters, NULL, '{');
        describe_tags(&chapters, &record.tags);
        text_append(&chapters, "}");
        record_free(&record);
    }
    text_printf(out, "%s%s]}", out->length > 1 ? "," : "", text_string(&chapters));
    out->failed |= chapters.failed;
    text_free(&chapters);
    reader_close(&reader);
    return is_record ? answer_end() : answer_error(&error);
}
