// Writes a record with its marks, comments and variations.
#include "notation/record_layout.h"

#include <string.h>

typedef struct {
    Layout layout;
    const Game *game;
    const Annotations *tree;
    bool keeps_paragraphs; // another program may take an empty line for the end of the game
} Writer;

static void write_sign(Writer *writer, const char *sign) {
    layout_word(&writer->layout, sign, 1);
}

static void write_comment(Writer *writer, const char *comment) {
    if (!comment || !*comment)
        return;
    write_sign(writer, "{");
    while (*comment) {
        size_t length = strcspn(comment, " \n");
        layout_word(&writer->layout, comment, length);
        if (comment[length] == '\n' && writer->keeps_paragraphs) {
            text_append(writer->layout.out, "\n\n");
            writer->layout.column = 0;
        }
        comment += length + strspn(comment + length, " \n");
    }
    write_sign(writer, "}");
}

static const Node *node_at(const Writer *writer, int node) {
    static const Node BARE = {0};
    return node != NO_NODE && node < writer->tree->count ? &writer->tree->nodes[node] : &BARE;
}

// A remark is not made again of a record that has it already.
static void write_comments(Writer *writer, int node, const char *remark) {
    const char *own = text_string(&node_at(writer, node)->comment);
    write_comment(writer, own);
    if (remark && !strstr(own, remark))
        write_comment(writer, remark);
}

static void write_node(Writer *writer, int node, int index) {
    const Node *played = node_at(writer, node);
    layout_turn(&writer->layout, writer->game, index, &played->turn, played->mark);
    write_comments(writer, node, NULL);
}

static void write_alternatives(Writer *writer, int parent, int chosen, int index);

// Goes on from a node by the first turn tried, each time. That one is turn `index`.
static void write_onward(Writer *writer, int node, int index) {
    for (int next = 0; (next = annotations_first(writer->tree, node)) != NO_NODE; node = next) {
        write_node(writer, next, index);
        write_alternatives(writer, node, next, index++);
    }
}

static void write_alternatives(Writer *writer, int parent, int chosen, int index) {
    for (int node = annotations_first(writer->tree, parent); node != NO_NODE;
         node = node_at(writer, node)->sibling) {
        if (node == chosen)
            continue;
        write_sign(writer, "(");
        write_node(writer, node, index);
        write_onward(writer, node, index + 1);
        write_sign(writer, ")");
    }
}

// A variation must replace a turn, so play past the game's end repeats the last one.
static void write_sequel(Writer *writer, int last) {
    const Game *game = writer->game;
    if (game->length == 0) {
        write_alternatives(writer, last, NO_NODE, 0);
    } else if (annotations_first(writer->tree, last) != NO_NODE) {
        write_sign(writer, "(");
        layout_turn(&writer->layout, game, game->length - 1, &node_at(writer, last)->turn, "");
        write_onward(writer, last, game->length);
        write_sign(writer, ")");
    }
}

static void write_turns(const Record *record, const Remark *remarks, bool keeps_paragraphs,
                        Text *out) {
    const Game *game = &record->game;
    Writer writer = {{.out = out}, game, &record->annotations, keeps_paragraphs};
    int node = ROOT_NODE;
    write_comments(&writer, node, remarks ? remarks[0].comment : NULL);
    for (int i = 0; i < game->length; i++) {
        Remark remark = remarks ? remarks[i + 1] : (Remark){0};
        int parent = node;
        node = annotations_find(writer.tree, parent, &game->turns[i].turn);
        const char *mark = node_at(&writer, node)->mark;
        layout_turn(&writer.layout, game, i, &game->turns[i].turn,
                    *mark || !remark.mark ? mark : remark.mark);
        write_comments(&writer, node, remark.comment);
        write_alternatives(&writer, parent, node, i);
    }
    write_sequel(&writer, node);
    layout_result(&writer.layout, record);
}

void record_write_remarked(const Record *record, const Remark *remarks, Text *out) {
    layout_tags(record, &OWN_DIALECT, out);
    write_turns(record, remarks, true, out);
}

void record_write_annotated(const Record *record, Text *out) {
    record_write_remarked(record, NULL, out);
}

// Fanorona-Engine's tags have names of letters, digits and _, and no escapes.
static bool add_plain_tag(Tags *tags, const char *name, Error *error) {
    Tag tag = {0};
    for (size_t i = 0; name[i] && i < MAX_TAG_NAME; i++)
        tag.name[i] = (char)(is_letter(name[i]) || is_digit(name[i]) ? name[i] : '_');
    const char *value = tag_value(name);
    for (size_t i = 0; value[i]; i++)
        tag.value[i] = (char)(value[i] == '"' ? '\'' : value[i]);
    return tags_add(tags, tag.name, tag.value, error);
}

bool record_write_for_engine(const Record *record, Text *out, Error *error) {
    static const Dialect ENGINE_DIALECT = {{"Blancs", "Noirs"}, " 1"};
    if (record->game.rules == &HOUSE_RULES)
        return REFUSE(error, engineRules, "Fanorona-Engine does not play house rules");
    Record plain = *record;
    plain.tags = (Tags){0};
    bool valid = true;
    for (const char *name = NULL; valid && (name = tags_next(&record->tags, name));)
        valid = add_plain_tag(&plain.tags, name, error);
    if (valid) {
        layout_tags(&plain, &ENGINE_DIALECT, out);
        write_turns(&plain, NULL, false, out);
    }
    tags_free(&plain.tags);
    return valid;
}
