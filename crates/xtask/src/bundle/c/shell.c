/* @NAME@: this file holds compiled Rust.
 *
 * The C below only opens, reads and writes. The solver is the x86-64 machine code at the end,
 * compiled from topk's Rust workspace. To make it again: scripts/bundle.sh --lang c @NAME@
 * It is meant for practice archives; contests and graded courses may forbid it. */

#if !defined __x86_64__ || !defined __linux__ || defined __ILP32__ || !defined __GNUC__
#error "This file holds machine code for 64-bit x86 Linux, and needs gcc or clang on that platform."
#else

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef long (*reader)(char *buffer, size_t size);
typedef int (*finisher)(const char *text, size_t length);
extern int topk_solve(int has_avx2, reader, finisher answer, finisher refuse) __asm__("topk_solve");

static int input, file_mode;

static long read_some(char *buffer, size_t size) {
    long length;
    do length = read(input, buffer, size);
    while (length < 0 && errno == EINTR);
    return length < 0 ? -errno : length;
}

static int write_answer(const char *text, size_t length) {
    int output = file_mode ? open("@NAME@.out", O_WRONLY | O_CREAT | O_TRUNC, 0666) : 1;
    while (output >= 0 && length > 0) {
        long written = write(output, text, length);
        if (written >= 0) {
            text += written;
            length -= (size_t)written;
        } else if (errno != EINTR) {
            output = -1;
        }
    }
    /* A reader that has gone has had all that it wanted. */
    if (output >= 0 || errno == EPIPE) return 0;
    fprintf(stderr, "@NAME@: %s: cannot write: %s (os error %d)\n",
            file_mode ? "@NAME@.out" : "<stdout>", strerror(errno), errno);
    return 1;
}

static int report_error(const char *text, size_t length) {
    fprintf(stderr, "@NAME@: %s:%.*s\n", file_mode ? "@NAME@.in" : "<stdin>", (int)length, text);
    return 1;
}

int main(void) {
    /* These also ask whether the operating system saves the vector registers. */
    int has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                   __builtin_cpu_supports("popcnt");
    int file = open("@NAME@.in", O_RDONLY);
    file_mode = file >= 0;
    input = file_mode ? file : 0;
    signal(SIGPIPE, SIG_IGN);
    return topk_solve(has_avx2, read_some, write_answer, report_error);
}

__asm__(
@ASSEMBLY@);

#endif
