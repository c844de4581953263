#include "fuzz.h"
#include "http/request.h"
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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SaveRequest request;
    Error error;
    if (save_request_read((const char *)data, size, &request, &error)) {
        read_name(request.name, request.name_length);
        require(run_stated(request.record, request.record_length).wins >= 0);
        json_decref(request.document);
    } else {
        require_printable(error.message);
    }
    read_name((const char *)data, size);

    char *text = input_string(data, size);
    ListQuery query;
    if (list_query_read((ListParameters){.limit = text, .offset = text}, &query, &error))
        require(query.limit >= 0 && query.limit <= MAX_LIST_LIMIT && query.offset >= 0);
    else
        require_printable(error.message);
    if (!list_query_read((ListParameters){.period = text}, &query, &error))
        require_printable(error.message);
    if (!list_query_read((ListParameters){.daily = text}, &query, &error))
        require_printable(error.message);
    Address address;
    if (address_read(text, &address))
        require_printable(address.text);
    free(text);
    return 0;
}
