/* Pages that fault when they are touched. Include this before any other header. */
#ifndef PAGES_H
#define PAGES_H

#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include <sys/mman.h>
#include <unistd.h>

#include "check.h"

static inline size_t page_size(void) { return (size_t)sysconf(_SC_PAGESIZE); }

static inline uint8_t *unreadable(size_t size) {
    void *pages = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED);
    return pages;
}

static inline uint8_t *opened(uint8_t *pages, size_t size) {
    CHECK(mprotect(pages, size, PROT_READ | PROT_WRITE) == 0);
    return pages;
}

#endif
