#include "system/resources.h"

#include "system/system.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

// The number after `label` in one of Linux's reports, times `unit`.
static uint64_t reported(const char *path, const char *label, uint64_t unit) {
    Text text = {0};
    const char *found =
        file_read(path, 1 << 20, &text, &(Error){0}) ? strstr(text_string(&text), label) : NULL;
    uint64_t number = 0;
    if (found)
        found += strlen(label) + strspn(found + strlen(label), " ");
    bool read =
        found && number_read(found, strspn(found, "0123456789"), UINT64_MAX / unit, &number);
    text_free(&text);
    return read ? number * unit : UINT64_MAX;
}

static uint64_t lesser(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

uint64_t memory_available(void) {
    long pages = sysconf(_SC_PHYS_PAGES);
    uint64_t bytes = pages > 0 ? (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE) : UINT64_MAX;
    bytes = lesser(bytes, reported("/proc/meminfo", "MemAvailable:", 1024));
    bytes = lesser(bytes, reported("/sys/fs/cgroup/memory.max", "", 1));
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        bytes = lesser(bytes, limit.rlim_cur);
    return bytes;
}

void memory_prefer_huge_pages(void *block, size_t bytes) {
    size_t before_page = -(uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
    if (block && bytes > before_page)
        madvise((char *)block + before_page, bytes - before_page, MADV_HUGEPAGE);
}

uint64_t disk_available(const char *folder) {
    struct statvfs status;
    return statvfs(folder, &status) == 0 ? (uint64_t)status.f_bavail * status.f_frsize : UINT64_MAX;
}
