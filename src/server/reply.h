// Answers an exchange. Every answer leaves through reply_send, which logs it.
#pragma once

#include "server/answer.h"
#include "server/connections.h"

const char *request_header(const Exchange *exchange, const char *name);
void reply_header(Exchange *exchange, const char *name, const char *value);

// Sends what is in the request's output buffer, with the headers that every answer carries.
void reply_send(Exchange *exchange, int status);

// Sends an answer of the API, and frees it.
void reply_answer(Exchange *exchange, Answer answer);
