#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif
#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { READ_SIZE = 1 << 16 };
/* `join` looks eight bytes back. */
static unsigned char buffer[2 * LONGEST_TOKEN + READ_SIZE], *const text = buffer + 8, *end = text;
static int input, is_file, has_ended;
static long long line = 1, line_start; /* counted from `text` */

void start_error(void) {
    fprintf(stderr, PROBLEM ": %s:%lld:%lld: ", is_file ? PROBLEM ".in" : "<stdin>", line, token - text - line_start + 1);
}

void refuse(const char *expected) {
    start_error();
    fprintf(stderr, "expected %s, found %s", expected, length ? "\"" : "the end of the input");
    for (size_t i = 0; i < length && i < 24; i++)
        fprintf(stderr, token[i] < ' ' || token[i] > '~' ? "\\x%02x" : "%c", token[i]);
    fputs(length > 24 ? "...\"\n" : length ? "\"\n" : "\n", stderr);
    exit(1);
}

/* `token[at]`, or -1. It reads only when it must, so a terminal needs no Ctrl-D. */
static inline int peek(size_t at) {
    while (token + at >= end && !has_ended) {
        memmove(text, token, (size_t)(end - token));
        line_start -= token - text, end -= token - text, token = text;
        long size = read(input, end, READ_SIZE);
        if (size < 0 && errno != EINTR) start_error(), perror("cannot read"), exit(1);
        if (size > 0) end += size;
        has_ended = size == 0;
    }
    return token + at < end ? token[at] : -1;
}

/* PROBLEM.in if it opens, or else standard input. */
void open_input(void) {
    is_file = (input = open(PROBLEM ".in", O_RDONLY)) >= 0;
    if (!is_file) input = 0;
#ifdef _WIN32
    _setmode(input, _O_BINARY), _setmode(1, _O_BINARY);
#else
    signal(SIGPIPE, SIG_IGN);
#endif
    token = text;
    if (peek(0) == 0xEF && peek(1) == 0xBB && peek(2) == 0xBF) token += line_start = 3; /* a byte-order mark */
}

static int is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == 0x1A; }

/* The size of the separator there, if any. U+00A0 and U+3000 come with text from a web page. */
static inline int separator(size_t at) {
    if (peek(at) == 0xC2) return 2 * (peek(at + 1) == 0xA0);
    return peek(at) == 0xE3 ? 3 * (peek(at + 1) == 0x80 && peek(at + 2) == 0x80) : is_space(peek(at));
}

void read_token(const char *expected) {
    token += length, length = 0;
    for (int size; (size = separator(0)) > 0; token += size)
        if (*token == '\n') line++, line_start = token + 1 - text;
    while (length <= LONGEST_TOKEN && peek(length) >= 0 && !separator(length)) length++;
    if (length == 0 || length > LONGEST_TOKEN) refuse(expected);
}

uint32_t token_as_number(const char *expected, uint32_t most) {
    static char wanted[80];
    uint64_t number = 0;
    for (size_t i = 0; i < length; i++)
        if (token[i] < '0' || token[i] > '9' || (number = number * 10 + token[i] - '0') > most)
            snprintf(wanted, sizeof wanted, "%s from 0 to %u", expected, most), refuse(wanted);
    return (uint32_t)number;
}

uint32_t read_number(const char *expected, uint32_t most) {
    read_token(expected);
    return token_as_number(expected, most);
}

/* The fast path, for plain numbers. Without it, `read_number` takes all. */
#if defined __GNUC__ && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
static inline uint64_t load(const void *bytes) {
    uint64_t word;
    return memcpy(&word, bytes, 8), word;
}

/* A bit for each non-digit in 16 bytes: by a vector (SIMD), or by machine words (SWAR). */
static inline uint64_t non_digits(const unsigned char *bytes) {
#ifdef __SSE2__
    __m128i moved = _mm_add_epi8(_mm_loadu_si128((const __m128i *)bytes), _mm_set1_epi8(128 - '0'));
    return (unsigned)_mm_movemask_epi8(_mm_cmpgt_epi8(moved, _mm_set1_epi8(9 - 128)));
#else
    uint64_t bits = 0, each = UINT64_MAX / 255;
    for (int i = 0; i < 16; i += 8) {
        uint64_t word = load(bytes + i) ^ each * '0';
        bits |= (((word + each * 0x76) | word) & each * 0x80) * 0x0002040810204081 >> 56 << i;
    }
    return bits;
#endif
}

/* The `size` digits before `stop`, joined into pairs, then fours, then one number. */
static inline uint64_t join(const unsigned char *stop, size_t size) {
    static const char masks[] = "\0\0\0\0\0\0\0\0\17\17\17\17\17\17\17\17";
    uint64_t pairs = (load(stop - 8) & load(masks + size)) * 2561 >> 8 & 0x00FF00FF00FF00FF;
    return (pairs * 6553601 >> 16 & 0x0000FFFF0000FFFF) * 42949672960001 >> 32;
}

/* It finds all token ends in 64 bytes first, so no number waits for the one before. */
static uint32_t *read_plain(uint32_t most, uint32_t *next, const uint32_t *last) {
    unsigned char *start = token + length;
    for (unsigned char *block = start; next < last && end - block >= 64; block += 64) {
        uint64_t stops = non_digits(block) | non_digits(block + 16) << 16;
        for (stops |= non_digits(block + 32) << 32 | non_digits(block + 48) << 48; stops; stops &= stops - 1) {
            unsigned char *stop = block + (unsigned)__builtin_ctzll(stops);
            size_t size = (size_t)(stop - start);
            uint64_t number = __builtin_expect(size <= 8, 1) ? join(stop, size)
                : size <= 16 ? join(stop - 8, size - 8) * 100000000 + join(stop, 8) : UINT64_MAX;
            if (number > most || next == last) goto done;
            if (__builtin_expect(*stop != ' ', 0)) {
                if (*stop == '\n') line++, line_start = stop + 1 - text;
                else if (!is_space(*stop)) goto done;
            }
            if (size > 0) *next++ = (uint32_t)number;
            start = stop + 1;
        }
    }
done:
    token = start, length = 0;
    return next;
}
#else
#define read_plain(most, next, last) next
#endif

void read_numbers(const char *expected, uint32_t most, uint32_t *numbers, size_t count) {
    for (uint32_t *stop = numbers + count; numbers < stop; *numbers++ = read_number(expected, most))
        numbers = read_plain(most, numbers, stop - 1);
}

int write_answer(const char *answer, size_t size) {
    FILE *output = is_file ? fopen(PROBLEM ".out", "wb") : stdout;
    if (output && fwrite(answer, 1, size, output) == size && fclose(output) == 0) return 0;
    if (errno == EPIPE) return 0; /* the reader wants no more */
    perror(is_file ? PROBLEM ": " PROBLEM ".out: cannot write" : PROBLEM ": <stdout>: cannot write");
    return 1;
}
