/* Plain C: sort each user's tags to count the different ones, and keep the best three users. */
#include <stdio.h>
#include <stdlib.h>

struct user { char name[9]; int different, likes; };

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
    struct user top[4] = {{"-", 0, 0}, {"-", 0, 0}, {"-", 0, 0}};
    int left;
    if (scanf("%d", &left) != 1) return 1;
    while (left--) {
        struct user user = {"", 0, 0};
        int tags[1000], place = 3;
        if (scanf("%8s %d", user.name, &user.likes) != 2) return 1;
        for (int i = 0; i < user.likes; i++)
            if (scanf("%d", &tags[i]) != 1) return 1;
        qsort(tags, user.likes, sizeof *tags, ascending);
        for (int i = 0; i < user.likes; i++) user.different += i == 0 || tags[i] != tags[i - 1];
        for (; place > 0; place--) {
            struct user ahead = top[place - 1];
            if (ahead.different != user.different ? ahead.different > user.different : ahead.likes <= user.likes) break;
            top[place] = ahead;
        }
        top[place] = user;
    }
    printf("%s %s %s\n", top[0].name, top[1].name, top[2].name);
    return 0;
}
