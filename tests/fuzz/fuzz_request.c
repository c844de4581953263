#include "accounts/codes.h"
#include "fuzz.h"
#include "hall/lists.h"
#include "http/address.h"
#include "store/fields.h"
#include "streak/verify.h"

static void read_name(const char *bytes, size_t length) {
    Name name;
    Name again;
    Error error;
    if (!name_read(bytes, length, &name, &error)) {
        require_printable(error.message);
        return;
    }
    require_printable(name.text);
    require(name_read(name.text, strlen(name.text), &again, &error));
    require(strcmp(name.text, again.text) == 0);
}

static void read_save(const char *bytes, size_t size) {
    json_t *body = NULL;
    const char *text = NULL;
    size_t length = 0;
    Error error;
    if (body_read(bytes, size, MAX_JSON_VALUES, &body, &error))
        require_printable(error.message);
    if (!bytes_field(body, "name", &text, &length, &error))
        read_name(text, length);
    if (!bytes_field(body, "record", &text, &length, &error))
        require(run_stated(text, length).wins >= 0);
    json_decref(body);
}

static void read_code(const char *typed) {
    Code code;
    Code again;
    Error error;
    if (!code_read(typed, &code, &error)) {
        require_printable(error.message);
        return;
    }
    require(code_read(code_text(&code).text, &again, &error));
    require(code.kind == again.kind && strcmp(code.letters, again.letters) == 0);
}

static void read_query(const char *key, const char *text) {
    json_t *given = json_pack("{so}", key, json_string_nocheck(text));
    ListQuery query;
    Error error;
    if (list_query_read(&(Call){.query = given}, &query, &error))
        require(query.listing.limit >= 0 && query.listing.limit <= MAX_LIST_LIMIT &&
                query.listing.offset >= 0);
    else
        require_printable(error.message);
    json_decref(given);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const KEYS[] = {"limit", "offset", "period", "daily", "season"};
    read_save((const char *)data, size);
    read_name((const char *)data, size);
    char *text = input_string(data, size);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        read_query(KEYS[i], text);
    read_code(text);
    Address address;
    if (address_read(text, &address))
        require_printable(address.text);
    free(text);
    return 0;
}
