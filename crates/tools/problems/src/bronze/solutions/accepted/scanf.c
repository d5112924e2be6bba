/* Plain C: sort a copy of the times, then look for the third of them. */
#include <stdio.h>
#include <stdlib.h>

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
    int left;
    if (scanf("%d", &left) != 1) return 1;
    for (; left; left--) {
        int times[10], sorted[10], id = 1;
        for (int i = 0; i < 10; i++) {
            if (scanf("%d", &times[i]) != 1) return 1;
            sorted[i] = times[i];
        }
        qsort(sorted, 10, sizeof *sorted, ascending);
        while (times[id - 1] != sorted[2]) id++;
        printf(left > 1 ? "%d\n" : "%d", id);
    }
    return 0;
}
