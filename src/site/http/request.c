#include "http/request.h"

#include "base/text.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

enum {
    DEFAULT_LIST_LIMIT = 50,
    MAX_OFFSET = 1000000000,
    MAX_SEASON = 1000000,
    MAX_JSON_VALUES = 64
};

#define DAY_MS ((int64_t)24 * 60 * 60 * 1000)

// Four megabytes of "[[],[],..." would take jansson some 200 MB. A save needs three values.
static bool has_few_values(const char *body, size_t length) {
    int values = 0;
    bool quoted = false;
    for (size_t i = 0; i < length && values <= MAX_JSON_VALUES; i++) {
        if (quoted && body[i] == '\\')
            i++;
        else if (body[i] == '"')
            quoted = !quoted;
        else if (!quoted)
            values += body[i] == ',' || body[i] == '[' || body[i] == '{';
    }
    return values <= MAX_JSON_VALUES;
}

bool save_request_read(const char *body, size_t length, SaveRequest *request, Error *error) {
    if (!has_few_values(body, length))
        return FAIL(error, "the body holds more than %d JSON values", MAX_JSON_VALUES);
    json_error_t fault;
    json_t *document = json_loadb(body, length, JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, &fault);
    if (!document)
        return FAIL(error, "the body is not JSON: %s, at byte %d", fault.text, fault.position);
    const json_t *name = json_object_get(document, "name");
    const json_t *record = json_object_get(document, "record");
    if (!json_is_string(name) || !json_is_string(record)) {
        error_set(error, "the body must be an object with a string \"%s\"",
                  json_is_string(name) ? "record" : "name");
        json_decref(document);
        return false;
    }
    *request = (SaveRequest){document, json_string_value(name), json_string_length(name),
                             json_string_value(record), json_string_length(record)};
    return true;
}

static bool read_period(const char *text, int64_t *period_ms, Error *error) {
    if (!text || !*text || strcmp(text, "all") == 0)
        *period_ms = 0;
    else if (strcmp(text, "week") == 0)
        *period_ms = 7 * DAY_MS;
    else if (strcmp(text, "day") == 0)
        *period_ms = DAY_MS;
    else
        return FAIL(error, "period is all, week or day, not '%.40s'", text);
    return true;
}

static bool read_count(const char *text, const char *key, int most, int *count, Error *error) {
    uint64_t number = (uint64_t)*count;
    if (text && *text && !number_read(text, strlen(text), (uint64_t)most, &number))
        return FAIL(error, "%s is a whole number from 0 to %d, not '%.40s'", key, most, text);
    *count = (int)number;
    return true;
}

bool list_query_read(ListParameters given, ListQuery *query, Error *error) {
    *query = (ListQuery){.limit = DEFAULT_LIST_LIMIT};
    return (!given.daily || !*given.daily || calendar_read(given.daily, &query->daily, error)) &&
           read_period(given.period, &query->period_ms, error) &&
           read_count(given.limit, "limit", MAX_LIST_LIMIT, &query->limit, error) &&
           read_count(given.season, "season", MAX_SEASON, &query->season, error) &&
           read_count(given.offset, "offset", MAX_OFFSET, &query->offset, error);
}

bool address_read(const char *list, Address *address) {
    const char *comma = strrchr(list, ',');
    const char *last = comma ? comma + 1 : list;
    last += strspn(last, " \t");
    Address read = {.bytes = {[10] = 0xFF, [11] = 0xFF}};
    snprintf(read.text, sizeof read.text, "%.*s", (int)strcspn(last, " \t"), last);
    if (inet_pton(AF_INET, read.text, read.bytes + 12) != 1 &&
        inet_pton(AF_INET6, read.text, read.bytes) != 1)
        return false;
    *address = read;
    return true;
}

Address address_of_peer(const struct sockaddr *peer) {
    char text[INET6_ADDRSTRLEN] = "";
    if (peer->sa_family == AF_INET)
        inet_ntop(AF_INET, &((const struct sockaddr_in *)peer)->sin_addr, text, sizeof text);
    else if (peer->sa_family == AF_INET6)
        inet_ntop(AF_INET6, &((const struct sockaddr_in6 *)peer)->sin6_addr, text, sizeof text);
    Address address = {.text = "-"};
    address_read(text, &address);
    return address;
}

Network network_of(const Address *address) {
    static const unsigned char IPV4_PREFIX[12] = {[10] = 0xFF, [11] = 0xFF};
    Network network = {0};
    bool ipv4 = memcmp(address->bytes, IPV4_PREFIX, sizeof IPV4_PREFIX) == 0;
    memcpy(network.bytes, address->bytes, ipv4 ? 16 : 8);
    return network;
}
