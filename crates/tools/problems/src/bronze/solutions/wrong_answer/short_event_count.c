/* Wrong: an unsigned short holds at most 65,535, and there can be more events than that. */
#include <stdio.h>

int main(void) {
    unsigned short events;
    if (scanf("%hu", &events) != 1) return 1;
    while (events--) {
        int times[10];
        for (int i = 0; i < 10; i++)
            if (scanf("%d", &times[i]) != 1) return 1;
        for (int i = 0; i < 10; i++) {
            int faster = 0, no_slower = 0;
            for (int j = 0; j < 10; j++) faster += times[j] < times[i], no_slower += times[j] <= times[i];
            if (faster < 3 && no_slower >= 3) {
                printf("%d\n", i + 1);
                break;
            }
        }
    }
    return 0;
}
