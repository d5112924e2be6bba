/* Preloaded into a program, this spoils its reads and writes.
 *   FAULT=choppy  every other call is interrupted, and the rest move one byte
 *   FAULT=broken  reads fail once four bytes have come */
#define _GNU_SOURCE
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int is_fault(const char *name) {
    return strcmp(getenv("FAULT"), name) == 0;
}

static ssize_t choppy(long call, int descriptor, const void *buffer, size_t size) {
    static unsigned calls;
    if (calls++ % 2 == 0) return errno = EINTR, -1;
    return syscall(call, descriptor, buffer, (size_t)(size > 0));
}

ssize_t read(int descriptor, void *buffer, size_t size) {
    static unsigned reads;
    if (is_fault("choppy")) return choppy(SYS_read, descriptor, buffer, size);
    if (reads++ == 4) return errno = EIO, -1;
    return syscall(SYS_read, descriptor, buffer, (size_t)(size > 0));
}

ssize_t write(int descriptor, const void *buffer, size_t size) {
    if (is_fault("choppy")) return choppy(SYS_write, descriptor, buffer, size);
    return syscall(SYS_write, descriptor, buffer, size);
}
