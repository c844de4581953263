#include "http/page.h"

#include "http/reply.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *const ENCODING_NAMES[] = {[BROTLI] = "br", [GZIP] = "gzip"};

const Asset *page_find(const char *path, bool has_host, bool is_classroom) {
    if (strstr(path, "/host") && !has_host)
        return NULL;
    if (strcmp(path, "/host") == 0)
        path = "/host.html";
    if (strcmp(path, "/classroom.html") == 0)
        return NULL;
    if (strcmp(path, "/") == 0 || strcmp(path, "/index.html") == 0)
        path = is_classroom ? "/classroom.html" : "/index.html";
    for (size_t i = 0; i < ASSET_COUNT; i++)
        if (strcmp(path, ASSETS[i].path) == 0)
            return &ASSETS[i];
    return NULL;
}

// Whether a list such as "gzip, br;q=0" allows an encoding.
static bool accepts(const char *list, const char *name) {
    while (list && *(list += strspn(list, " ,"))) {
        size_t length = strcspn(list, " ,;");
        const char *end = list + strcspn(list, ",");
        const char *weight = memchr(list, '=', (size_t)(end - list));
        if (length == strlen(name) && strncasecmp(list, name, length) == 0)
            return !weight || strtod(weight + 1, NULL) > 0;
        list = end;
    }
    return false;
}

void page_send(Request *request, const Asset *asset) {
    const char *accepted = request_header(request, "Accept-Encoding");
    Encoding encoding = 0;
    while (encoding < IDENTITY &&
           !(asset->bodies[encoding].bytes && accepts(accepted, ENCODING_NAMES[encoding])))
        encoding++;
    const AssetBody *body = &asset->bodies[encoding];
    struct MHD_Response *response =
        MHD_create_response_from_buffer(body->length, (void *)body->bytes, MHD_RESPMEM_PERSISTENT);
    reply_header(response, "ETag", asset->etag);
    reply_header(response, "Vary", "Accept-Encoding");
    reply_header(response, "Cache-Control",
                 asset->immutable ? "public, max-age=31536000, immutable" : "no-cache");
    // The viewer alone may be framed. The rest of its policy is in its HTML.
    if (strcmp(asset->path, "/viewer.html") == 0)
        reply_header(response, "Content-Security-Policy", "base-uri 'none'; form-action 'none'");
    const char *known = request_header(request, "If-None-Match");
    if (known && strstr(known, strchr(asset->etag, '"'))) {
        reply_send(request, MHD_HTTP_NOT_MODIFIED, response);
        return;
    }
    if (encoding != IDENTITY)
        reply_header(response, "Content-Encoding", ENCODING_NAMES[encoding]);
    reply_header(response, "Content-Type", asset->type);
    // The one file is to be saved. The site's policy would not let its scripts run here.
    if (strcmp(asset->path, "/fanorona.html") == 0)
        reply_header(response, "Content-Disposition", "attachment");
    reply_send(request, MHD_HTTP_OK, response);
}
