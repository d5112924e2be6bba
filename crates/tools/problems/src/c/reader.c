#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

enum { READ_SIZE = 1 << 16, LOOK_BACK = 8, LONGEST_QUOTE = 24, CTRL_Z = 0x1A };
static byte buffer[LOOK_BACK + 2 * LONGEST_TOKEN + READ_SIZE];
/* The bytes at hand run from `text` to `end`. */
static byte *const text = buffer + LOOK_BACK;
static byte *end = buffer + LOOK_BACK;
static int input;
static int is_file;
static int has_ended;
static long long line = 1;
/* Counted from `text`, so it is negative once it has left the buffer. */
static long long line_start;

void start_error(void) {
    const char *label = is_file ? PROBLEM ".in" : "<stdin>";
    long long column = token - text - line_start + 1;
    fprintf(stderr, PROBLEM ": %s:%lld:%lld: ", label, line, column);
}

void refuse(const char *expected) {
    start_error();
    fprintf(stderr, "expected %s, found %s", expected, token_length ? "\"" : "the end of the input\n");
    for (size_t i = 0; i < token_length && i < LONGEST_QUOTE; i++) {
        int is_printable = token[i] >= ' ' && token[i] <= '~';
        fprintf(stderr, is_printable ? "%c" : "\\x%02x", token[i]);
    }
    if (token_length) fputs(token_length > LONGEST_QUOTE ? "...\"\n" : "\"\n", stderr);
    exit(1);
}

/* Drops the bytes before the token, and reads more. */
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

/* PROBLEM.in, or else standard input. */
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
    if (peek(0) == 0xEF && peek(1) == 0xBB && peek(2) == 0xBF) line_start = 3;
    token += line_start;
}

static int is_space(int symbol) {
    return symbol == ' ' || (symbol >= '\t' && symbol <= '\r') || symbol == CTRL_Z;
}

/* The size of the separator there, or 0. U+00A0 and U+3000 come from web pages. */
static inline int separator_at(size_t at) {
    if (peek(at) == 0xC2 && peek(at + 1) == 0xA0) return 2;
    if (peek(at) == 0xE3 && peek(at + 1) == 0x80 && peek(at + 2) == 0x80) return 3;
    return is_space(peek(at));
}

static inline int is_in_token(size_t at) {
    int symbol = peek(at);
    return (symbol > ' ' && symbol < 0x80) || (symbol != EOF && !separator_at(at));
}

static inline void start_line(const byte *line_end) {
    line++;
    line_start = line_end + 1 - text;
}

void read_token(const char *expected) {
    token += token_length;
    while (peek(0) != EOF && !is_in_token(0)) {
        if (*token == '\n') start_line(token);
        int size = separator_at(0);
        token += size;
    }
    size_t size = 0;
    while (size <= LONGEST_TOKEN && is_in_token(size)) size++;
    token_length = size;
    if (size == 0 || size > LONGEST_TOKEN) refuse(expected);
}

u32 token_as_number(const char *expected, u32 most) {
    u64 number = 0;
    for (size_t i = 0; i < token_length; i++) {
        unsigned digit = (unsigned)token[i] - '0';
        number = number * 10 + digit;
        if (digit > 9 || number > most) {
            char wanted[80];
            snprintf(wanted, sizeof wanted, "%s from 0 to %u", expected, most);
            refuse(wanted);
        }
    }
    return (u32)number;
}

u32 read_number(const char *expected, u32 most) {
    read_token(expected);
    return token_as_number(expected, most);
}

/* Two fast paths fill the slots from `next` up to `last`, and stop before anything unusual. */
#if defined __GNUC__ && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define USUALLY(condition) __builtin_expect(condition, 1)

static inline u64 load_word(const void *bytes) {
    u64 word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* The vector path looks at a window of 8 old bytes and 56 fresh ones. Masks show where its numbers
 * end. The word of 8 bytes before an end holds a whole number, so eight convert at once:
 *   text       "17 365 42 "
 *   digits      1101110110
 *   ends        0010001001
 *   last word  "7 365 42", and reversed "24 563 7"
 *   own digits 2 4 0 0 0 0 0 0, which join as 2 + 4 * 10
 * On Windows, gcc would misalign its vectors. */
#if __linux__ && __x86_64__ && (__GNUC__ >= 7 || __clang_major__ >= 6) && !PLAIN_PATH
#include <immintrin.h>
#define HAS_AVX2 (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
#define AVX2 __attribute__((target("avx2,bmi"))) static inline
#define EACH _mm256_set1_epi8
typedef __m256i Vector;

/* A bit for each byte in a range, which is moved to the top so that one comparison finds it. */
AVX2 u64 in_half(const byte *bytes, char low, char high) {
    Vector moved = _mm256_add_epi8(_mm256_loadu_si256((const Vector *)bytes), EACH(127 - high));
    return (u32)_mm256_movemask_epi8(_mm256_cmpgt_epi8(moved, EACH(126 - high + low)));
}

AVX2 u64 in_range(const byte *window, char low, char high) {
    return in_half(window, low, high) | in_half(window + 32, low, high) << 32;
}

/* With no end left, this gives the window's last word. */
AVX2 long long take_word(const byte *window, u64 *ends) {
    u64 first = _tzcnt_u64(*ends);
    *ends &= *ends - 1;
    return (long long)load_word(window + first - 8);
}

/* The next four numbers, each as two values of four digits. */
AVX2 Vector take_four(const byte *window, u64 *ends) {
    Vector reversal = {0x01020304050607, 0x08090A0B0C0D0E0F, 0x01020304050607, 0x08090A0B0C0D0E0F};
    long long a = take_word(window, ends);
    long long b = take_word(window, ends);
    long long c = take_word(window, ends);
    Vector words = {a, b, c, take_word(window, ends)};
    words = _mm256_shuffle_epi8(words, reversal);
    /* Taking 1 from the spaces sets just the bytes before the first. */
    Vector spaces = _mm256_cmpgt_epi8(EACH('0'), words);
    Vector own = words & EACH(15) & (spaces - 1) & ~spaces;
    Vector pairs = _mm256_maddubs_epi16(own, _mm256_set1_epi16(10 << 8 | 1));
    return _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1));
}

AVX2 u32 *read_vectors(u32 most, u32 *next, const u32 *last) {
    const u64 fresh = UINT64_MAX << LOOK_BACK;
    Vector limit = _mm256_set1_epi32(most >> 31 ? INT32_MAX : most);
    byte *window = token - LOOK_BACK;
    /* The first window's old bytes have been read. */
    for (u64 unread = fresh; end - window >= 64; unread = UINT64_MAX) {
        u64 digits = in_range(window, '0', '9') & unread;
        u64 others = ~(digits | in_range(window, ' ', ' ')) & fresh;
        u64 threes = digits & digits << 1 & digits << 2;
        u64 nines = threes & threes << 3 & threes << 6;
        u64 ends = ~digits & digits << 1 & fresh;
        int count = __builtin_popcountll(ends);
        if (nines || last - next < count + 8) break;
        if (others && others & ~in_range(window, '\t', '\r')) break;
        for (Vector *slots = (Vector *)next; ends; slots++) {
            Vector first = take_four(window, &ends);
            Vector fours = _mm256_packus_epi32(first, take_four(window, &ends));
            Vector numbers = _mm256_madd_epi16(fours, _mm256_set1_epi32(10000 << 16 | 1));
            if (_mm256_movemask_epi8(_mm256_cmpgt_epi32(numbers, limit))) goto done;
            /* Packing has swapped the two middle pairs. */
            _mm256_storeu_si256(slots, _mm256_permute4x64_epi64(numbers, 0xD8));
        }
        u64 line_ends = others ? others & in_range(window, '\n', '\n') : 0;
        line += __builtin_popcountll(line_ends);
        if (line_ends) line_start = window + 64 - __builtin_clzll(line_ends) - text;
        next += count;
        window += 64 - LOOK_BACK;
    }
done:
    /* The last window may have cut a number. */
    window += LOOK_BACK;
    while (window > token && window[-1] >= '0') window--;
    token = window;
    return next;
}
#endif

/* The plain path finds the ends in 64 bytes too, but converts one word at a time. */
static inline u64 non_digits(const byte *bytes) {
#ifdef AVX2
    if (HAS_AVX2) return ~in_range(bytes, '0', '9');
#endif
    const u64 each_byte = UINT64_MAX / 255;
    u64 bits = 0;
    for (int i = 0; i < 64; i += 8) {
        /* Digits become 0 to 9, and adding 0x76 sets any other byte's top bit. */
        u64 word = load_word(bytes + i) ^ (each_byte * '0');
        u64 tops = ((word + each_byte * 0x76) | word) & (each_byte * 0x80);
        /* The product gathers the eight top bits in its top byte. */
        bits |= (tops * 0x0002040810204081 >> 56) << i;
    }
    return bits;
}

/* Up to eight digits before `stop`, joined into pairs, then fours, then all. */
static inline u64 join_digits(const byte *stop, size_t size) {
    static const byte masks[] = {0, 0, 0, 0, 0, 0, 0, 0, 15, 15, 15, 15, 15, 15, 15, 15};
    u64 digits = load_word(stop - 8) & load_word(masks + size);
    u64 pairs = (digits * (10 << 8 | 1) >> 8) & 0x00FF00FF00FF00FF;
    u64 fours = (pairs * (100 << 16 | 1) >> 16) & 0x0000FFFF0000FFFF;
    return fours * (10000ULL << 32 | 1) >> 32;
}

/* More than 16 digits count as too large. */
static inline u64 number_before(const byte *stop, size_t size) {
    if (USUALLY(size < 8)) return join_digits(stop, size);
    if (size > 16) return UINT64_MAX;
    return join_digits(stop - 8, size - 8) * 100000000 + join_digits(stop, 8);
}

static u32 *read_plain(u32 most, u32 *next, const u32 *last) {
    byte *start = token;
    for (byte *block = start; next < last && end - block >= 64; block += 64) {
        for (u64 stops = non_digits(block); stops != 0; stops &= stops - 1) {
            byte *stop = block + (unsigned)__builtin_ctzll(stops);
            size_t size = (size_t)(stop - start);
            u64 number = number_before(stop, size);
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
            if (size > 0) *next++ = (u32)number;
            start = stop + 1;
        }
    }
done:
    token = start;
    return next;
}
#else
#define read_plain(most, next, last) next
#endif

void read_numbers(const char *expected, u32 most, u32 *numbers, size_t count) {
    u32 *stop = numbers + count;
    while (numbers < stop) {
        token += token_length;
        token_length = 0;
        /* The last is always read as a token, so that an error can point at it. */
#ifdef AVX2
        if (stop - numbers > 16 && HAS_AVX2) numbers = read_vectors(most, numbers, stop - 1);
#endif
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
