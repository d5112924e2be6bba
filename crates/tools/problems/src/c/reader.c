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

enum { READ_SIZE = 1 << 16, LOOK_BACK = 8, LONGEST_QUOTE = 24, CTRL_Z = 0x1A };
static unsigned char buffer[LOOK_BACK + 2 * LONGEST_TOKEN + READ_SIZE];
/* The bytes at hand run from `text` to `end`. */
static unsigned char *const text = buffer + LOOK_BACK;
static unsigned char *end = text;
static int input;
static int is_file;
static int has_ended;
static long long line = 1;
/* Counted from `text`, so it is negative once the line's start has left the buffer. */
static long long line_start;

void start_error(void) {
    const char *label = is_file ? PROBLEM ".in" : "<stdin>";
    long long column = token - text - line_start + 1;
    fprintf(stderr, PROBLEM ": %s:%lld:%lld: ", label, line, column);
}

void refuse(const char *expected) {
    start_error();
    if (token_length == 0) {
        fprintf(stderr, "expected %s, found the end of the input\n", expected);
        exit(1);
    }
    fprintf(stderr, "expected %s, found \"", expected);
    for (size_t i = 0; i < token_length && i < LONGEST_QUOTE; i++) {
        int is_printable = token[i] >= ' ' && token[i] <= '~';
        fprintf(stderr, is_printable ? "%c" : "\\x%02x", token[i]);
    }
    fputs(token_length > LONGEST_QUOTE ? "...\"\n" : "\"\n", stderr);
    exit(1);
}

/* Drops the bytes before the token, and reads more after it. */
static void refill(void) {
    long dropped = (long)(token - text);
    memmove(text, token, (size_t)(end - token));
    line_start -= dropped;
    end -= dropped;
    token = text;
    long size = read(input, end, READ_SIZE);
    if (size < 0 && errno != EINTR) {
        start_error();
        perror("cannot read");
        exit(1);
    }
    if (size > 0) end += size;
    has_ended = size == 0;
}

/* `token[at]`, or EOF. It reads only when it must, so a terminal needs no Ctrl-D. */
static inline int peek(size_t at) {
    while (token + at >= end && !has_ended) refill();
    return token + at < end ? token[at] : EOF;
}

/* PROBLEM.in if it opens, or else standard input. */
void open_input(void) {
    int file = open(PROBLEM ".in", O_RDONLY);
    is_file = file >= 0;
    input = is_file ? file : 0;
#ifdef _WIN32
    _setmode(input, _O_BINARY);
    _setmode(1, _O_BINARY);
#else
    signal(SIGPIPE, SIG_IGN);
#endif
    token = text;
    /* A byte-order mark counts for no column. */
    if (peek(0) == 0xEF && peek(1) == 0xBB && peek(2) == 0xBF) {
        token += 3;
        line_start = 3;
    }
}

static int is_space(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == CTRL_Z;
}

/* The size of the separator there, or 0. U+00A0 and U+3000 come with text from a web page. */
static inline int separator_at(size_t at) {
    if (peek(at) == 0xC2 && peek(at + 1) == 0xA0) return 2;
    if (peek(at) == 0xE3 && peek(at + 1) == 0x80 && peek(at + 2) == 0x80) return 3;
    return is_space(peek(at));
}

static inline void start_line(const unsigned char *line_end) {
    line++;
    line_start = line_end + 1 - text;
}

void read_token(const char *expected) {
    token += token_length;
    token_length = 0;
    for (int size = separator_at(0); size > 0; size = separator_at(0)) {
        if (*token == '\n') start_line(token);
        token += size;
    }
    while (token_length <= LONGEST_TOKEN && peek(token_length) != EOF && !separator_at(token_length))
        token_length++;
    if (token_length == 0 || token_length > LONGEST_TOKEN) refuse(expected);
}

uint32_t token_as_number(const char *expected, uint32_t most) {
    uint64_t number = 0;
    for (size_t i = 0; i < token_length; i++) {
        unsigned digit = (unsigned)token[i] - '0';
        number = number * 10 + digit;
        if (digit > 9 || number > most) {
            char wanted[80];
            snprintf(wanted, sizeof wanted, "%s from 0 to %u", expected, most);
            refuse(wanted);
        }
    }
    return (uint32_t)number;
}

uint32_t read_number(const char *expected, uint32_t most) {
    read_token(expected);
    return token_as_number(expected, most);
}

/* The fast path, for plain numbers. Without it, `read_number` takes all. */
#if defined __GNUC__ && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define USUALLY(condition) __builtin_expect(condition, 1)

static inline uint64_t load_word(const void *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* A bit for each non-digit in 16 bytes: by a vector (SIMD), or by machine words (SWAR). */
static inline uint64_t non_digits(const unsigned char *bytes) {
#ifdef __SSE2__
    /* Moves the digits to the bottom of the signed range, where one comparison finds them. */
    __m128i moved = _mm_add_epi8(_mm_loadu_si128((const __m128i *)bytes), _mm_set1_epi8(128 - '0'));
    return (unsigned)_mm_movemask_epi8(_mm_cmpgt_epi8(moved, _mm_set1_epi8(9 - 128)));
#else
    const uint64_t each_byte = UINT64_MAX / 255;
    uint64_t bits = 0;
    for (int i = 0; i < 16; i += 8) {
        /* Digits become 0 to 9, and adding 0x76 sets the top bit of any larger byte. */
        uint64_t word = load_word(bytes + i) ^ (each_byte * '0');
        uint64_t tops = ((word + each_byte * 0x76) | word) & (each_byte * 0x80);
        /* The product gathers the eight top bits in its top byte. */
        bits |= (tops * 0x0002040810204081 >> 56) << i;
    }
    return bits;
#endif
}

/* The `size` digits before `stop`, at most eight, joined into pairs, then fours, then all. */
static inline uint64_t join_digits(const unsigned char *stop, size_t size) {
    static const unsigned char masks[] = {0, 0, 0, 0, 0, 0, 0, 0, 15, 15, 15, 15, 15, 15, 15, 15};
    uint64_t digits = load_word(stop - 8) & load_word(masks + size);
    uint64_t pairs = (digits * (10 << 8 | 1) >> 8) & 0x00FF00FF00FF00FF;
    uint64_t fours = (pairs * (100 << 16 | 1) >> 16) & 0x0000FFFF0000FFFF;
    return fours * (10000ULL << 32 | 1) >> 32;
}

/* The same for any size. A number too long for this counts as too large. */
static inline uint64_t number_before(const unsigned char *stop, size_t size) {
    if (USUALLY(size <= 8)) return join_digits(stop, size);
    if (size > 16) return UINT64_MAX;
    return join_digits(stop - 8, size - 8) * 100000000 + join_digits(stop, 8);
}

/* Fills the slots from `next` up to `last` while the numbers are plain, and returns the first that
 * is left. It finds all token ends in 64 bytes first, so no number waits for the one before. */
static uint32_t *read_plain(uint32_t most, uint32_t *next, const uint32_t *last) {
    unsigned char *start = token + token_length;
    for (unsigned char *block = start; next < last && end - block >= 64; block += 64) {
        uint64_t stops = non_digits(block) | non_digits(block + 16) << 16;
        stops |= non_digits(block + 32) << 32 | non_digits(block + 48) << 48;
        for (; stops != 0; stops &= stops - 1) {
            unsigned char *stop = block + (unsigned)__builtin_ctzll(stops);
            size_t size = (size_t)(stop - start);
            uint64_t number = number_before(stop, size);
            if (number > most || next == last) goto done;
            if (!USUALLY(*stop == ' ')) {
                /* CR LF takes one round, unless the LF is in the next block. */
                if (*stop == '\r' && stop < block + 63 && stop[1] == '\n') {
                    stops &= stops - 1;
                    stop++;
                }
                if (*stop == '\n') start_line(stop);
                else if (!is_space(*stop)) goto done;
            }
            if (size > 0) *next++ = (uint32_t)number;
            start = stop + 1;
        }
    }
done:
    token = start;
    token_length = 0;
    return next;
}
#else
#define read_plain(most, next, last) next
#endif

void read_numbers(const char *expected, uint32_t most, uint32_t *numbers, size_t count) {
    uint32_t *stop = numbers + count;
    while (numbers < stop) {
        /* The last is always read as a token, so that an error can point at it. */
        numbers = read_plain(most, numbers, stop - 1);
        *numbers++ = read_number(expected, most);
    }
}

int write_answer(const char *answer, size_t size) {
    FILE *output = is_file ? fopen(PROBLEM ".out", "wb") : stdout;
    if (output && fwrite(answer, 1, size, output) == size && fclose(output) == 0) return 0;
    /* A reader that has gone wants no more. */
    if (errno == EPIPE) return 0;
    perror(is_file ? PROBLEM ": " PROBLEM ".out: cannot write" : PROBLEM ": <stdout>: cannot write");
    return 1;
}
