#include "hall/entry_json.h"

#include "system/system.h"

json_t *entry_json(const Entry *entry) {
    return json_pack("{sIsIsssiss}", "id", (json_int_t)entry->id, "rank", (json_int_t)entry->rank,
                     "name", entry->name.text, "streak", entry->streak, "date",
                     date_text(entry->grown_ms).text);
}

void entry_append(const Entry *entry, void *array) {
    json_array_append_new(array, entry_json(entry));
}
