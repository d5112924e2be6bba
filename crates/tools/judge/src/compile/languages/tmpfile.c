/* Linked into a program that calls tmpfile. The C library's own writes to /tmp, whatever TMPDIR says,
   and a confined program may not. O_TMPFILE would be shorter, but a Windows drive in WSL lacks it. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#undef _FILE_OFFSET_BITS
#include <stdio.h>
#if defined __linux__
#include <stdlib.h>
#include <unistd.h>

__attribute__((weak)) FILE *tmpfile(void) {
    const char *folder = getenv("TMPDIR");
    char path[4096];
    int file;
    snprintf(path, sizeof path, "%s/tmpfXXXXXX", folder ? folder : "/tmp");
    file = mkstemp(path);
    if (file < 0) return NULL;
    unlink(path);
    return fdopen(file, "w+b");
}

#if defined __GLIBC__
/* With _FILE_OFFSET_BITS set to 64, a call of tmpfile goes here. */
__attribute__((weak)) FILE *tmpfile64(void) { return tmpfile(); }
#endif
#endif
