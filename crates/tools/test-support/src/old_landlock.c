/* Preloaded into the judge, this makes the kernel seem to have the version of Landlock that the macro
   VERSION gives. With 0, the system call fails. The macro SELF is the path of this library. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>

long syscall(long number, long a, long b, long c, long d, long e, long f) {
    long (*real)(long, ...) = (long (*)(long, ...))dlsym(RTLD_NEXT, "syscall");
    if (number != SYS_landlock_create_ruleset) return real(number, a, b, c, d, e, f);
    if (VERSION == 0) {
        errno = ENOSYS;
        return -1;
    }
    /* A flag of 1 asks for the version. */
    return (int)c == 1 ? VERSION : real(number, a, b, c);
}

/* The monitor imposes the rules, and a hand-in's monitor gets none of the judge's variables. So this
   library takes itself out of the variables, and puts itself back for each monitor. */
__attribute__((constructor)) static void leave_the_variables(void) { unsetenv("LD_PRELOAD"); }

int posix_spawnp(pid_t *child, const char *file, const posix_spawn_file_actions_t *actions,
                 const posix_spawnattr_t *attributes, char *const words[], char *const variables[]) {
    __typeof__(posix_spawnp) *real = dlsym(RTLD_NEXT, "posix_spawnp");
    size_t count = 0;
    while (variables[count]) count++;
    char *with_self[count + 2];
    with_self[0] = "LD_PRELOAD=" SELF;
    memcpy(with_self + 1, variables, (count + 1) * sizeof *variables);
    int is_monitor = strcmp(file, "/proc/self/exe") == 0;
    return real(child, file, actions, attributes, words, is_monitor ? with_self : variables);
}
