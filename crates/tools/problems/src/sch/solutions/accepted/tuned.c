/* What a strong competitor would submit, and the benchmark's baseline. Do not slow it down. */

#include "../../../c/trusting.h"

enum { MAX_ID = 10000 };
static unsigned visits[MAX_ID + 1];

int main(void) {
    for (unsigned left = next_number(); left; left--) visits[next_number()]++;
    for (int place = 0; place < 3; place++) {
        int best = 0;
        for (int id = 1; id <= MAX_ID; id++)
            if (visits[id] > visits[best]) best = id;
        visits[best] = 0;
        printf("%d%c", best, place < 2 ? ' ' : '\n');
    }
    return 0;
}
