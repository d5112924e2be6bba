/* The reader checks every byte. On bad input it says where, and exits with 1. */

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
#define next_byte getc_unlocked /* a faster getc */
#else
#define next_byte getc
#endif

enum { LONGEST_TOKEN = 255 };
static FILE *input;
/* The last token, with room to see that it is too long. */
static unsigned char token[LONGEST_TOKEN + 4];
static int length;
static unsigned long long line, column, next_line = 1, next_column = 1;

/* PROBLEM.in if it opens, or else standard input. */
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

static int is_digit(int byte) { return byte >= '0' && byte <= '9'; }
static int is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == 0x1A; }

static int ends_with(const char *tail, int size) {
    return length >= size && !memcmp(token + length - size, tail, (size_t)size);
}

/* Moves past the token, which may be empty, and a separator of `size` bytes that ends in `byte`. */
static void advance(int size, int byte) {
    line = next_line, column = next_column;
    next_column += (unsigned)(length + size);
    if (byte == '\n') next_line++, next_column = 1;
}

/* Reads on from the token's first `start` bytes to the separator after it, and no further. */
static void read_token(const char *expected, int start) {
    static int marks;
    int byte = 0, size = 0;
    for (length = start; length < LONGEST_TOKEN + 3 && (byte = next_byte(input)) != EOF;) {
        token[length++] = (unsigned char)byte;
        if (length == 3 && next_line + next_column == 2 && ends_with("\xEF\xBB\xBF", 3) && !marks++) length = 0;
        /* U+00A0 and U+3000 come with text from a web page. */
        size = is_space(byte) ? 1 : ends_with("\xC2\xA0", 2) ? 2 : ends_with("\xE3\x80\x80", 3) ? 3 : 0;
        length -= size;
        if (size && length) break;
        if (size) advance(size, byte);
    }
    advance(byte == EOF ? 0 : size, byte);
    if (byte == EOF && ferror(input)) start_error(), perror("cannot read"), exit(1);
    if (length == 0 || length > LONGEST_TOKEN) refuse(expected);
}

static uint32_t token_as_number(const char *expected, uint32_t most) {
    uint64_t number = 0;
    for (int i = 0; i < length; i++)
        if (!is_digit(token[i]) || (number = number * 10 + token[i] - '0') > most) {
            char wanted[80];
            snprintf(wanted, sizeof wanted, "%s from 0 to %lu", expected, (unsigned long)most);
            refuse(wanted);
        }
    return (uint32_t)number;
}

/* Takes the usual case itself, for speed. */
static inline uint32_t next_number(const char *expected, uint32_t most) {
    for (FILE *source = input;;) {
        uint64_t number = 0;
        int count = 0, byte;
        for (; is_digit(byte = next_byte(source)) && count < 10; token[count++] = (unsigned char)byte)
            number = number * 10 + (unsigned)(byte - '0');
        if (!is_space(byte) || number > most) {
            ungetc(byte, source);
            read_token(expected, count);
            return token_as_number(expected, most);
        }
        length = count;
        advance(1, byte);
        if (count) return (uint32_t)number;
    }
}

/* Returns the exit code. */
static int write_answer(const char *text, size_t size) {
    FILE *output = input == stdin ? stdout : fopen(PROBLEM ".out", "wb");
    if (output && fwrite(text, 1, size, output) == size && fclose(output) == 0) return 0;
    if (errno == EPIPE) return 0; /* the reader wants no more */
    fprintf(stderr, PROBLEM ": %s: cannot write: %s\n", input == stdin ? "<stdout>" : PROBLEM ".out", strerror(errno));
    return 1;
}

/* The rule. */
