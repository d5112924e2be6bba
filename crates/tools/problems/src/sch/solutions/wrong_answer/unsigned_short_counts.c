/* Wrong: an unsigned short goes from 65,535 back to 0, and one server can have more visits than that. */
#include <stdio.h>

static unsigned short visits[10001];

int main(void) {
    int left, id;
    if (scanf("%d", &left) != 1) return 1;
    while (left-- && scanf("%d", &id) == 1) visits[id]++;
    for (int place = 0; place < 3; place++) {
        int best = 0;
        for (id = 1; id <= 10000; id++)
            if (visits[id] > visits[best]) best = id;
        visits[best] = 0;
        printf("%d%c", best, place < 2 ? ' ' : '\n');
    }
    return 0;
}
