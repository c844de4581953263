#include "hall/entry_json.h"

#include "system/system.h"

json_t *entry_json(const Entry *entry) {
    CalendarText daily = calendar_text(entry->daily);
    return json_pack("{sIsIsssissss*}", "id", (json_int_t)entry->id, "rank",
                     (json_int_t)entry->rank, "name", entry->name.text, "streak", entry->streak,
                     "date", date_text(entry->grown_ms).text, "daily",
                     entry->daily ? daily.text : NULL);
}

void entry_append(const Entry *entry, void *array) {
    json_array_append_new(array, entry_json(entry));
}
