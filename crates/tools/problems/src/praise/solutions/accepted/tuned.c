/* What a strong competitor would submit, and the benchmark's baseline. Do not slow it down. */

#include "../../../c/trusting.h"

enum { SLOT_BITS = 13, SLOTS = 1 << SLOT_BITS };
struct user { char name[16]; unsigned distinct, likes; };
static unsigned seen[SLOTS];

static struct user next_user(void) {
    struct user user = {{0}, 0, 0};
    int byte;
    do byte = next_byte(); while (byte >= 0 && byte <= ' ');
    for (char *name = user.name; byte > ' '; byte = next_byte()) *name++ = byte;
    user.likes = next_number();
    memset(seen, 0, sizeof seen);
    for (unsigned i = 0; i < user.likes; i++) {
        unsigned tag = next_number(), slot = tag * 2654435761u >> (32 - SLOT_BITS);
        while (seen[slot] && seen[slot] != tag) slot = (slot + 1) % SLOTS;
        user.distinct += !seen[slot];
        seen[slot] = tag;
    }
    return user;
}

static int outranks(const struct user *a, const struct user *b) {
    return a->distinct != b->distinct ? a->distinct > b->distinct : a->likes < b->likes;
}

int main(void) {
    struct user top[4] = {{"-", 0, 0}, {"-", 0, 0}, {"-", 0, 0}};
    for (unsigned left = next_number(); left; left--) {
        struct user user = next_user();
        int place = 3;
        for (; place && outranks(&user, &top[place - 1]); place--) top[place] = top[place - 1];
        top[place] = user;
    }
    printf("%s %s %s\n", top[0].name, top[1].name, top[2].name);
    return 0;
}
