/* A tuned reader that trusts its input. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static char input[1 << 16], *cursor, *end;

static inline int next_byte(void) {
    if (cursor == end) {
        ssize_t got = read(0, input, sizeof input);
        if (got <= 0) return -1;
        cursor = input;
        end = input + got;
    }
    return *cursor++;
}

static inline unsigned next_number(void) {
    int byte;
    do byte = next_byte(); while (byte >= 0 && byte < '0');
    unsigned value = 0;
    for (; byte >= '0'; byte = next_byte()) value = value * 10 + byte - '0';
    return value;
}
