/* The reader. It checks every byte; on bad input it says where, and exits with 1. */

#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200112L
#endif
#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif
#ifdef __unix__
#define next_byte getc_unlocked /* the same as getc, but faster */
#else
#define next_byte getc
#endif

enum { LONGEST_TOKEN = 255 };
static FILE *input;
/* The last token, with room to see one that is too long and a separator of three bytes. */
static unsigned char token[LONGEST_TOKEN + 4];
static int length, digits_only;
static uint64_t value; /* it stops growing once it is past every limit */
static unsigned long long line = 1, column = 1, next_line = 1, next_column = 1;

/* Opens PROBLEM.in if it can, and otherwise takes standard input. */
static void open_input(void) {
    static char buffer[1 << 16];
#ifdef _WIN32
    _setmode(0, _O_BINARY);
    _setmode(1, _O_BINARY);
#endif
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif
    input = fopen(PROBLEM ".in", "rb");
    if (!input) input = stdin;
    setvbuf(input, buffer, _IOFBF, sizeof buffer);
}

static void start_error(void) {
    fprintf(stderr, PROBLEM ": %s:%llu:%llu: ", input == stdin ? "<stdin>" : PROBLEM ".in", line, column);
}

static void refuse(const char *expected) {
    start_error();
    fprintf(stderr, "expected %s, found %s", expected, length ? "\"" : "the end of the input");
    for (int i = 0; i < length && i < 24; i++)
        fprintf(stderr, token[i] < ' ' || token[i] > '~' ? "\\x%02x" : "%c", token[i]);
    fputs(length > 24 ? "...\"\n" : length ? "\"\n" : "\n", stderr);
    exit(1);
}

/* If the token's last bytes are a separator, how many they are. */
static int separator_before(const unsigned char *end, int count) {
    if (end[-1] == ' ' || (end[-1] >= '\t' && end[-1] <= '\r') || end[-1] == 0x1A) return 1;
    if (count >= 2 && !memcmp(end - 2, "\xC2\xA0", 2)) return 2;     /* U+00A0 */
    if (count >= 3 && !memcmp(end - 3, "\xE3\x80\x80", 3)) return 3; /* U+3000 */
    return 0;
}

/* Reads up to the separator after the next token, and no further. */
static void next_token(const char *expected) {
    static int is_at_start = 1;
    FILE *source = input;
    int count = 0, digits = 0, separator = 0, byte = 0;
    uint64_t number = 0;
    line = next_line, column = next_column;
    while (count < LONGEST_TOKEN + 3 && (byte = next_byte(source)) != EOF) {
        token[count++] = (unsigned char)byte;
        if (byte >= '0' && byte <= '9') {
            if (number <= UINT32_MAX) number = number * 10 + (unsigned)(byte - '0');
            digits++;
        } else if ((separator = separator_before(token + count, count)) != 0) {
            is_at_start = 0;
            count -= separator;
            next_line = line + (byte == '\n');
            next_column = byte == '\n' ? 1 : column + (unsigned)(count + separator);
            if (count > 0) break;
            line = next_line, column = next_column, separator = 0;
        } else if (is_at_start && count == 3 && !memcmp(token, "\xEF\xBB\xBF", 3)) {
            is_at_start = count = 0; /* a byte-order mark */
        }
    }
    if (!separator) next_column = column + (unsigned)count;
    length = count, digits_only = digits == count, value = number;
    if (byte == EOF && ferror(source)) {
        start_error();
        perror("cannot read");
        exit(1);
    }
    if (count == 0 || count > LONGEST_TOKEN) refuse(expected);
}

static uint32_t token_as_number(const char *expected, uint32_t most) {
    if (!digits_only || value > most) {
        char wanted[80];
        snprintf(wanted, sizeof wanted, "%s from 0 to %lu", expected, (unsigned long)most);
        refuse(wanted);
    }
    return (uint32_t)value;
}

static uint32_t next_number(const char *expected, uint32_t most) {
    next_token(expected);
    return token_as_number(expected, most);
}

/* Writes the whole answer, to PROBLEM.out if the input was a file. Returns the exit code. */
static int write_answer(const char *text, size_t size) {
    FILE *output = input == stdin ? stdout : fopen(PROBLEM ".out", "wb");
    if (output && fwrite(text, 1, size, output) == size && fclose(output) == 0) return 0;
    if (errno == EPIPE) return 0; /* a reader that has gone has had all that it wanted */
    fprintf(stderr, PROBLEM ": %s: cannot write: %s\n", input == stdin ? "<stdout>" : PROBLEM ".out", strerror(errno));
    return 1;
}

/* The rule. */
