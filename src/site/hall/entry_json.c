#include "hall/entry_json.h"

#include "system/system.h"

json_t *entry_json(const Entry *entry) {
    CalendarText daily = calendar_text(entry->daily);
    return json_pack("{sI sI ss si ss ss* so* so*}", "id", (json_int_t)entry->id, "rank",
                     (json_int_t)entry->rank, "name", entry->name.text, "streak", entry->streak,
                     "date", date_text(entry->grown_ms).text, "daily",
                     entry->daily ? daily.text : NULL, "held", entry->is_held ? json_true() : NULL,
                     "hidden", entry->is_hidden ? json_true() : NULL);
}

void entry_append(const Entry *entry, void *array) {
    json_array_append_new(array, entry_json(entry));
}
