/* Plain solutions that read with scanf. Build with -DSCH, -DPRAISE or -DBRONZE. */
#include <stdio.h>
#include <stdlib.h>

static int next_number(void) {
    int number;
    if (scanf("%d", &number) != 1) exit(1);
    return number;
}

#if defined SCH

static int visits[10001];

int main(void) {
    for (int left = next_number(); left; left--) visits[next_number()]++;
    for (int place = 0; place < 3; place++) {
        int best = 0;
        for (int id = 1; id <= 10000; id++)
            if (visits[id] > visits[best]) best = id;
        visits[best] = 0;
        printf("%d%c", best, place < 2 ? ' ' : '\n');
    }
}

#else

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

#if defined PRAISE

struct user { char name[9]; int distinct, likes; };

int main(void) {
    struct user top[4] = {{"-", 0, 0}, {"-", 0, 0}, {"-", 0, 0}};
    for (int left = next_number(); left; left--) {
        struct user user = {"", 0, 0};
        int tags[1000], place = 3;
        if (scanf("%8s %d", user.name, &user.likes) != 2) return 1;
        for (int i = 0; i < user.likes; i++) tags[i] = next_number();
        qsort(tags, user.likes, sizeof *tags, ascending);
        for (int i = 0; i < user.likes; i++) user.distinct += i == 0 || tags[i] != tags[i - 1];
        for (; place > 0; place--) {
            struct user ahead = top[place - 1];
            if (ahead.distinct != user.distinct ? ahead.distinct > user.distinct : ahead.likes <= user.likes) break;
            top[place] = ahead;
        }
        top[place] = user;
    }
    printf("%s %s %s\n", top[0].name, top[1].name, top[2].name);
}

#elif defined BRONZE

int main(void) {
    for (int left = next_number(); left; left--) {
        int times[10], sorted[10], id = 1;
        for (int i = 0; i < 10; i++) sorted[i] = times[i] = next_number();
        qsort(sorted, 10, sizeof *sorted, ascending);
        while (times[id - 1] != sorted[2]) id++;
        printf(left > 1 ? "%d\n" : "%d", id);
    }
}

#endif
#endif
