/* What a strong competitor would submit, and the benchmark's baseline. Do not slow it down. */

#include "../../../c/trusting.h"

static char output[1 << 16];

static inline unsigned min(unsigned a, unsigned b) { return a < b ? a : b; }
static inline unsigned max(unsigned a, unsigned b) { return a > b ? a : b; }

static int next_winner(void) {
    unsigned times[10], gold = -1, silver = -1, bronze = -1, matches = 0;
    for (int i = 0; i < 10; i++) {
        unsigned time = times[i] = next_number();
        bronze = min(bronze, max(silver, time));
        silver = min(silver, max(gold, time));
        gold = min(gold, time);
    }
    for (int i = 0; i < 10; i++) matches |= (times[i] == bronze) << i;
    return __builtin_ctz(matches) + 1;
}

int main(void) {
    size_t used = 0;
    for (unsigned left = next_number(); left; left--) {
        int id = next_winner();
        if (id == 10) output[used++] = '1';
        output[used++] = '0' + id % 10;
        if (left > 1) output[used++] = '\n';
        if (used > sizeof output - 3) {
            fwrite(output, 1, used, stdout);
            used = 0;
        }
    }
    fwrite(output, 1, used, stdout);
    return 0;
}
