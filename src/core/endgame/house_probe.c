#include "endgame/house_probe.h"

#include "base/numbers.h"
#include "rules/generator.h"

#include <stdlib.h>

EndgameTables house_as_tables(const HouseTables *house) {
    int place = 0;
    while (place < tables_up_to(MAX_HOUSE_STONES) && house_table(house, material_at(place))->cells)
        place++;
    return (EndgameTables){&HOUSE_RULES, material_stones(material_at(place)) - 1, .house = house};
}

// For the side to move. False if its table is missing.
static bool prospect_of(const HouseTables *house, const Position *position, Prospect *prospect) {
    const Timeline *timeline = house_timeline(house, position);
    *prospect = (Prospect)(timeline ? timeline_at(timeline, position->clock) : LOST_OUTRIGHT);
    return timeline || !position->stones[position->side];
}

static bool count_traps(const HouseTables *house, Prospect prospect, RatedTurn *turn) {
    Position replies[MAX_TABLE_TURNS];
    for (int i = turns_generate(best_instructions(), &HOUSE_RULES, &turn->after, replies,
                                MAX_TABLE_TURNS);
         i-- > 0;) {
        Prospect then = 0;
        if (!prospect_of(house, &replies[i], &then))
            return false;
        turn->traps += then > prospect;
    }
    return true;
}

bool house_rate_turn(const HouseTables *house, const Position *before, RatedTurn *turn) {
    Prospect reply = 0;
    if (!prospect_of(house, &turn->after, &reply))
        return false;
    Wdl wdl = (Wdl)-prospect_wdl(reply);
    if (abs(reply) != WON_OUTRIGHT) {
        turn->on_count = wdl != TIED;
        turn->value = value_of(wdl, MAX_DISTANCE);
        return count_traps(house, (Prospect)-reply, turn);
    }
    const Timeline *timeline = house_timeline(house, &turn->after);
    int steps = turn->after.clock - before->clock +
                (timeline ? timeline_needs(timeline, -wdl, WON_OUTRIGHT) : 0);
    // No ending of MAX_HOUSE_STONES is this long.
    turn->value = value_of(wdl, least(steps, MAX_DISTANCE - 1));
    return true;
}
