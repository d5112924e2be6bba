/* Preloaded into the judge, this makes the kernel seem to have the version of Landlock in the
   variable LANDLOCK. With 0, the system call fails. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/syscall.h>

long syscall(long number, long a, long b, long c, long d, long e, long f) {
    long (*real)(long, ...) = (long (*)(long, ...))dlsym(RTLD_NEXT, "syscall");
    if (number != SYS_landlock_create_ruleset) return real(number, a, b, c, d, e, f);
    int version = atoi(getenv("LANDLOCK"));
    if (version == 0) {
        errno = ENOSYS;
        return -1;
    }
    /* A flag of 1 asks for the version. */
    return (int)c == 1 ? version : real(number, a, b, c);
}
