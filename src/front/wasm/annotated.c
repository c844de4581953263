#include "wasm/annotated.h"

#include "base/unicode.h"
#include "notation/turn_text.h"
#include "wasm/call.h"

#include <string.h>

static bool is_secret(const char *tag_name) {
    return same_word(tag_name, "Seed");
}

void describe_tags(Text *out, const Tags *tags) {
    json_open(out, "tags", '[');
    for (const char *name = NULL; (name = tags_next(tags, name));) {
        if (tag_is_derived(name) || is_secret(name))
            continue;
        json_open(out, NULL, '{');
        json_text(out, "name", name);
        json_text(out, "value", tag_value(name));
        text_append(out, "}");
    }
    text_append(out, "]");
}

// A walk over the tree, parents first, which keeps the path to its node.
typedef struct {
    const Annotations *tree;
    int node;
    Text path;
} Walk;

static bool walk_on(Walk *walk) {
    const Node *nodes = walk->tree->nodes;
    int next = annotations_first(walk->tree, walk->node);
    for (; next == NO_NODE && walk->node != ROOT_NODE; walk->node = nodes[walk->node].parent) {
        next = nodes[walk->node].sibling;
        while (walk->path.length > 0 && walk->path.data[--walk->path.length] != ' ') {
        }
    }
    if (next == NO_NODE)
        return false;
    text_printf(&walk->path, "%s%s", walk->path.length > 0 ? " " : "",
                turn_text(&nodes[next].turn).text);
    walk->node = next;
    return true;
}

// The last node of the main line that the tree has.
static int main_line_end(const Record *record) {
    int node = ROOT_NODE;
    for (int i = 0; i < record->game.length; i++) {
        int next = annotations_find(&record->annotations, node, &record->game.turns[i].turn);
        if (next == NO_NODE)
            break;
        node = next;
    }
    return node;
}

bool describe_annotations(Text *out, const Record *record, Error *error) {
    describe_tags(out, &record->tags);
    if (record->annotations.variation_fault)
        json_cause(out, "variationFault", record->annotations.variation_fault);
    Walk walk = {.tree = &record->annotations};
    int main_end = main_line_end(record);
    json_open(out, "notes", '[');
    for (bool more = walk.tree->count > 0; more && out->length <= MAX_RECORD_BYTES;
         more = walk_on(&walk)) {
        const Node *node = &walk.tree->nodes[walk.node];
        bool ends_variation = node->child == NO_NODE && walk.node != main_end;
        if (!ends_variation && !*node->mark && node->comment.length == 0)
            continue;
        json_open(out, NULL, '{');
        json_text(out, "path", text_string(&walk.path));
        json_text(out, "mark", node->mark);
        json_text(out, "comment", text_string(&node->comment));
        json_flag(out, "endsVariation", ends_variation);
        text_append(out, "}");
    }
    text_append(out, "]");
    out->failed |= walk.path.failed;
    text_free(&walk.path);
    return out->length <= MAX_RECORD_BYTES ||
           REFUSE(error, longNotes, "the board holds at most %d MiB of variations and comments",
                  MAX_RECORD_BYTES >> 20);
}

// Gives the text up to one of `enders`, and passes over both.
static Scanner take_field(const char **text, const char *enders) {
    Scanner field = {.cursor = *text, .end = *text + strcspn(*text, enders)};
    *text = field.end + (*field.end != '\0');
    return field;
}

static size_t length_of(Scanner field) {
    return (size_t)(field.end - field.cursor);
}

static bool add_tag(Tags *tags, const char **text, Error *error) {
    Scanner name = take_field(text, "\t");
    Scanner value = take_field(text, "\n");
    Tag tag;
    utf8_copy(tag.name, sizeof tag.name, name.cursor, length_of(name));
    utf8_copy(tag.value, sizeof tag.value, value.cursor, length_of(value));
    return is_secret(tag.name) || tags_add(tags, tag.name, tag.value, error);
}

static bool add_note(Record *record, const char **text, Error *error) {
    Annotations *tree = &record->annotations;
    Game line = game_start(record->game.rules, &record->game.start);
    Scanner path = take_field(text, "\t");
    bool valid = game_play_list(&line, path.cursor, length_of(path), ' ', error);
    int node = annotations_reach(tree, &line, &(Spot){0});
    game_free(&line);
    annotations_mark(tree, node, take_field(text, "\t"));
    annotations_comment(tree, node, take_field(text, "\n"));
    return valid && (!tree->failed || FAIL(error, OUT_OF_MEMORY));
}

bool annotate(Record *record, const char *tags, const char *notes, Error *error) {
    bool valid = true;
    while (valid && *tags)
        valid = add_tag(&record->tags, &tags, error);
    while (valid && *notes)
        valid = add_note(record, &notes, error);
    return valid;
}
