// Answers a request. Every answer leaves through reply_send, which logs it.
#pragma once

#include "http/answer.h"
#include "http/connections.h"

// Each is NULL if the request has none.
const char *request_header(const Request *request, const char *name);
const char *request_parameter(const Request *request, const char *name);
const char *request_token(const Request *request);

// The response may be NULL, for lack of memory, here and below.
void reply_header(struct MHD_Response *response, const char *name, const char *value);

// Takes the response, and adds the headers that every answer carries.
void reply_send(Request *request, int status, struct MHD_Response *response);

// Sends an answer of the API, and frees it.
void reply_answer(Request *request, Answer answer);
