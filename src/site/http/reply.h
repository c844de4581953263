// Answers a request.
#pragma once

#include "http/answer.h"
#include "http/connections.h"

// Each is NULL if the request has none.
const char *request_header(const Request *request, const char *name);
const char *request_token(const Request *request);

// As a Call has it. The caller releases it.
json_t *request_query(const Request *request);

// Those that every answer carries, each as its name and value.
enum { COMMON_HEADER_COUNT = 3 };
extern const char *const COMMON_HEADERS[COMMON_HEADER_COUNT][2];

// Logs and counts an answer.
void reply_note(const Request *request, int status);

// The response may be NULL, for lack of memory, here and below.
void reply_header(struct MHD_Response *response, const char *name, const char *value);

// Takes the response, adds the common headers, and notes the answer.
void reply_send(Request *request, int status, struct MHD_Response *response);

// Sends an answer of the API, and frees it.
void reply_answer(Request *request, Answer answer);
