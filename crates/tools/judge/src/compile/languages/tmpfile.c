/* Linked into a program that calls tmpfile. The C library's own writes to /tmp, whatever TMPDIR says,
   and a confined program may not. */
#if defined __linux__
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((weak)) FILE *tmpfile(void) {
    const char *folder = getenv("TMPDIR");
    int file = open(folder ? folder : "/tmp", O_RDWR | O_TMPFILE, 0600);
    return file < 0 ? NULL : fdopen(file, "w+b");
}
#endif
