#include "coach/explorer.h"

#include "engine/key.h"
#include "rules/turn_number.h"

#include <math.h>
#include <string.h>

static const char HEADER[] = "Fanorona explorer 1\n";

enum { KEY_BYTES = 5, SCORE_UNIT = STONE / 10, SCORE_BIAS = 128, SOUND_WITHIN = 3 * SCORE_UNIT };

static void write_byte(Text *file, uint64_t byte) {
    text_append_bytes(file, &(char){(char)byte}, 1);
}

static void write_number(Text *file, uint32_t number) {
    for (; number >= 0x80; number >>= 7)
        write_byte(file, number | 0x80);
    write_byte(file, number);
}

void explorer_begin(Text *file) {
    text_append(file, HEADER);
}

void explorer_add(Text *file, const Rules *rules, const Position *position,
                  const Explored *explored) {
    for (int i = 0; i < KEY_BYTES; i++)
        write_byte(file, position_key(position) >> 8 * i);
    write_number(file, (uint32_t)position->clock);
    write_number(file, (uint32_t)explored->count);
    for (int i = 0; i < explored->count; i++) {
        const ExploredTurn *turn = &explored->turns[i];
        int units = (int)lround((double)turn->score / SCORE_UNIT);
        write_number(file, (uint32_t)turn_number(rules, position, &turn->after));
        write_number(file, turn->proved);
        write_byte(file, SCORE_BIAS + least(greatest(units, 1 - SCORE_BIAS), SCORE_BIAS - 1));
        for (int half_points = 2; half_points >= 0; half_points--)
            write_number(file, turn->games[half_points]);
    }
}

typedef struct {
    Shipped rest;
    bool damaged;
} Reader;

static uint32_t read_byte(Reader *reader) {
    reader->damaged |= reader->rest.length == 0;
    if (reader->damaged)
        return 0;
    reader->rest.length--;
    return *reader->rest.bytes++;
}

static uint32_t read_number(Reader *reader, uint32_t most) {
    uint32_t number = 0;
    for (uint32_t shift = 0, byte = 0x80; byte & 0x80 && shift < 28; shift += 7) {
        byte = read_byte(reader);
        number |= (byte & 0x7F) << shift;
    }
    reader->damaged |= number > most;
    return reader->damaged ? 0 : number;
}

// Gives the turn's number.
static uint32_t read_turn(Reader *reader, ExploredTurn *turn) {
    uint32_t number = read_number(reader, UINT32_MAX);
    turn->proved = (Proved)read_number(reader, PROVED_WIN);
    turn->score = ((int)read_byte(reader) - SCORE_BIAS) * SCORE_UNIT;
    for (int half_points = 2; half_points >= 0; half_points--)
        turn->games[half_points] = read_number(reader, UINT32_MAX);
    return number;
}

// Passes over one position, and keeps its turns if it is the one wanted, which has this key.
static void read_position(Reader *reader, const Rules *rules, const Position *wanted, uint64_t key,
                          Explored *explored) {
    bool matches = true;
    for (int i = 0; i < KEY_BYTES; i++)
        matches &= read_byte(reader) == (key >> 8 * i & 0xFF);
    int clock = (int)read_number(reader, (uint32_t)rules->clock_limit);
    int count = (int)read_number(reader, MAX_EXPLORED_TURNS);
    for (int i = 0; i < count; i++) {
        ExploredTurn *turn = &explored->turns[explored->count];
        uint32_t number = read_turn(reader, turn);
        if (clock != wanted->clock)
            turn->proved = ESTIMATED;
        explored->count +=
            matches && numbered_turn(rules, wanted, number, &turn->turn, &turn->after);
    }
}

bool explorer_find(Shipped file, const Rules *rules, const Position *position, Explored *explored,
                   Error *error) {
    // The turns were searched early in a game, and know nothing of a clock that is running out.
    enum { LATEST_CLOCK = 60 };
    size_t header = strlen(HEADER);
    explored->count = 0;
    if (file.length < header || memcmp(file.bytes, HEADER, header) != 0)
        return FAIL(error, "it is not an explorer's file of this version");
    Reader reader = {{file.bytes + header, file.length - header}, false};
    uint64_t key = position_key(position);
    while (position->clock <= LATEST_CLOCK && reader.rest.length > 0 && !reader.damaged &&
           explored->count == 0)
        read_position(&reader, rules, position, key, explored);
    return !reader.damaged || FAIL(error, "the explorer's file is damaged");
}

bool explored_is_sound(const Explored *explored, const ExploredTurn *turn) {
    int best = turn->score;
    for (int i = 0; i < explored->count; i++)
        best = greatest(best, explored->turns[i].score);
    return turn->proved >= PROVED_DRAW || best - turn->score <= SOUND_WITHIN;
}
