/* Misbehaves as its argument says, and then answers sch's first sample. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char *volatile held;

static void hold(size_t megabytes) {
    held = malloc(megabytes << 20);
    memset(held, 1, megabytes << 20);
}

static long descend(long depth) {
    volatile char frame[100];
    frame[0] = 1;
    return depth ? descend(depth - 1) + frame[0] : 0;
}

int main(int count, char **arguments) {
    const char *how = count > 1 ? arguments[1] : "";
    static char block[1 << 16];
    if (!strcmp(how, "crash")) abort();
    if (!strcmp(how, "spin")) for (;;) held = 0;
    if (!strcmp(how, "flood")) for (;;) fwrite(block, 1, sizeof block, stdout);
    if (!strcmp(how, "debug")) for (int i = 0; i < 600; i++) fwrite(block, 1, sizeof block, stderr);
    if (!strcmp(how, "nibble")) hold(20);
    if (!strcmp(how, "recurse")) descend(250000);
    /* Bounded, so that a judge that fails to stop it does not take the machine down. */
    if (!strcmp(how, "eat")) hold(200), sleep(600);
    if (!strcmp(how, "share") || !strcmp(how, "double")) {
        hold(40);
        if (!fork()) {
            if (!strcmp(how, "double")) hold(40), sleep(600);
            sleep(1);
            return 0;
        }
        wait(NULL);
    }
    puts("1 3 2");
}
