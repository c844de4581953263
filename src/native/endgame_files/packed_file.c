#include "endgame_files/packed_file.h"

#include "system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    char magic[MAGIC_BYTES];
    uint32_t version;
} Header;

FileState format_check(const FileFormat *format, const void *header, size_t length, size_t wanted,
                       Error *error) {
    if (memcmp(header, format->magic, length < MAGIC_BYTES ? length : MAGIC_BYTES) != 0) {
        error_set(error, "it is not a Fanorona %s", format->noun);
        return FILE_FOREIGN;
    }
    if (length < wanted) {
        error_set(error, "it is cut short");
        return FILE_DAMAGED;
    }
    uint32_t version = 0;
    memcpy(&version, (const char *)header + MAGIC_BYTES, sizeof version);
    if (version >= 1 && version <= format->version)
        return FILE_SOUND;
    error_set(error, "it is of version %u, and this program reads up to version %u", version,
              format->version);
    return FILE_FOREIGN;
}

PackedWriter packed_create(const char *path, const FileFormat *format, PackingLevel level) {
    PackedWriter writer = {path, .packer = ZSTD_createCCtx()};
    Header header = {.version = format->version};
    memcpy(header.magic, format->magic, MAGIC_BYTES);
    text_printf(&writer.unfinished, "%s" UNFINISHED_PACKED, path);
    if (!writer.packer || writer.unfinished.failed) {
        writer.cause = ENOMEM;
        return writer;
    }
    writer.file = fopen(writer.unfinished.data, "wbe");
    if (!writer.file || fwrite(&header, sizeof header, 1, writer.file) != 1)
        writer.cause = errno;
    ZSTD_CCtx_setParameter(writer.packer, ZSTD_c_compressionLevel, (int)level);
    ZSTD_CCtx_setParameter(writer.packer, ZSTD_c_checksumFlag, 1);
    if (level == PACK_FAST)
        ZSTD_CCtx_setParameter(writer.packer, ZSTD_c_nbWorkers, processor_count());
    return writer;
}

static void pack(PackedWriter *writer, ZSTD_inBuffer input, ZSTD_EndDirective directive) {
    char buffer[1 << 16];
    for (bool more = true; more && !writer->cause;) {
        ZSTD_outBuffer output = {buffer, sizeof buffer, 0};
        size_t left = ZSTD_compressStream2(writer->packer, &output, &input, directive);
        if (ZSTD_isError(left))
            writer->cause = ENOMEM;
        else if (fwrite(buffer, 1, output.pos, writer->file) != output.pos)
            writer->cause = errno;
        more = directive == ZSTD_e_end ? left > 0 : input.pos < input.size;
    }
}

void packed_write(PackedWriter *writer, const void *bytes, size_t size) {
    pack(writer, (ZSTD_inBuffer){bytes, size, 0}, ZSTD_e_continue);
}

bool packed_commit(PackedWriter *writer, Error *error) {
    pack(writer, (ZSTD_inBuffer){0}, ZSTD_e_end);
    if (writer->file) {
        if (!writer->cause && (fflush(writer->file) != 0 || fsync(fileno(writer->file)) != 0 ||
                               rename(writer->unfinished.data, writer->path) != 0))
            writer->cause = errno;
        fclose(writer->file);
        if (writer->cause)
            unlink(writer->unfinished.data);
    }
    ZSTD_freeCCtx(writer->packer);
    text_free(&writer->unfinished);
    return !writer->cause ||
           FAIL(error, "cannot write %s: %s", writer->path, strerror(writer->cause));
}

static void fail_to_read(PackedReader *reader, int cause) {
    reader->state = cause == ENOENT ? FILE_ABSENT : FILE_UNREADABLE;
    error_set(&reader->error, "it cannot be read: %s", strerror(cause));
}

void packed_open(PackedReader *reader, const char *path, const FileFormat *format) {
    // Without O_NONBLOCK, a pipe of that name would never open.
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    *reader = (PackedReader){path, .file = descriptor < 0 ? NULL : fdopen(descriptor, "rb")};
    Header header = {0};
    size_t length = reader->file ? fread(&header, 1, sizeof header, reader->file) : 0;
    if (!reader->file || ferror(reader->file) || !(reader->unpacker = ZSTD_createDCtx()))
        fail_to_read(reader, errno);
    else
        reader->state = format_check(format, &header, length, sizeof header, &reader->error);
    reader->version = header.version;
}

bool packed_refuse(PackedReader *reader, const char *cause) {
    if (reader->state == FILE_SOUND) {
        reader->state = FILE_DAMAGED;
        error_set(&reader->error, "%s", cause);
    }
    return false;
}

// Goes on until the output is full or the frame ends.
static void unpack(PackedReader *reader, ZSTD_outBuffer *output) {
    while (reader->state == FILE_SOUND && !reader->ended && output->pos < output->size) {
        if (reader->input.pos == reader->input.size)
            reader->input = (ZSTD_inBuffer){
                reader->buffer, fread(reader->buffer, 1, sizeof reader->buffer, reader->file), 0};
        size_t before = output->pos;
        size_t left = ZSTD_decompressStream(reader->unpacker, output, &reader->input);
        reader->ended = left == 0;
        if (ferror(reader->file))
            fail_to_read(reader, errno);
        else if (ZSTD_isError(left))
            packed_refuse(reader, "it is damaged");
        else if (!reader->ended && reader->input.size == 0 && output->pos == before)
            packed_refuse(reader, "it is cut short");
    }
}

bool packed_read(PackedReader *reader, void *bytes, size_t size) {
    ZSTD_outBuffer output = {bytes, size, 0};
    unpack(reader, &output);
    if (reader->state == FILE_SOUND && output.pos == size)
        return true;
    memset(bytes, 0, size);
    return packed_refuse(reader, "it holds less than it should");
}

FileState packed_close(PackedReader *reader, Error *error) {
    char extra = 0;
    ZSTD_outBuffer output = {&extra, 1, 0};
    unpack(reader, &output);
    if (reader->state == FILE_SOUND &&
        (output.pos > 0 || reader->input.pos < reader->input.size || getc(reader->file) != EOF))
        packed_refuse(reader, "it has bytes after its end");
    if (reader->file)
        fclose(reader->file);
    ZSTD_freeDCtx(reader->unpacker);
    if (reader->state != FILE_SOUND) {
        *error = reader->error;
        error_locate(error, "%s", reader->path);
    }
    return reader->state;
}
