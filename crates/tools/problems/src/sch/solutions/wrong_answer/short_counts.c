/* Wrong: a short holds at most 32,767, and one server can have more visits than that. */
#include <stdio.h>

static short visits[10001];

int main(void) {
    int n, id, top[4] = {0};
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n && scanf("%d", &id) == 1; i++) visits[id]++;
    for (id = 1; id <= 10000; id++) {
        int place = 3;
        for (; place > 0 && visits[id] > visits[top[place - 1]]; place--) top[place] = top[place - 1];
        top[place] = id;
    }
    printf("%d %d %d\n", top[0], top[1], top[2]);
    return 0;
}
