// Answers an exchange. Every answer leaves through reply_send, which logs it.
#pragma once

#include "http/answer.h"
#include "http/connections.h"

// Each is NULL if the request has none.
const char *request_header(const Exchange *exchange, const char *name);
const char *request_parameter(const Exchange *exchange, const char *name);
const char *request_token(const Exchange *exchange);

// The response may be NULL, for lack of memory, here and below.
void reply_header(struct MHD_Response *response, const char *name, const char *value);

// Takes the response, and adds the headers that every answer carries.
void reply_send(Exchange *exchange, int status, struct MHD_Response *response);

// Sends an answer of the API, and frees it.
void reply_answer(Exchange *exchange, Answer answer);
