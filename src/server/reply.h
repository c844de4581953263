// Answers to requests. Every answer leaves through reply_send.
#pragma once

#include <event2/http.h>

const char *request_header(struct evhttp_request *request, const char *name);
void reply_header(struct evhttp_request *request, const char *name, const char *value);

// Sends what is in the request's output buffer, with the headers that every answer carries.
void reply_send(struct evhttp_request *request, int status);

void reply_error(struct evhttp_request *request, int status, const char *code, const char *message);
