/* Plain C: count the visits in a table, then take its largest entry three times. */
#include <stdio.h>

static int visits[10001];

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
