// The page, which the build compresses and puts inside the program.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum { BROTLI, GZIP, IDENTITY, ENCODINGS } Encoding;

typedef struct {
    const unsigned char *bytes; // NULL where compressing gains nothing
    size_t length;
} AssetBody;

typedef struct {
    const char *path;
    const char *type;
    const char *etag;
    bool immutable; // its name changes whenever its contents do
    AssetBody bodies[ENCODINGS];
} Asset;

extern const Asset ASSETS[];
extern const size_t ASSET_COUNT;
