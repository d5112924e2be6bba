/* praise: the three users who liked the most different tags.
 *
 * Among users with equally many different tags, the lower average of likes per tag wins. That is
 * the smaller K, so nothing is divided. To count different tags, each takes a slot in a hash table.
 * A tag that finds its slot taken by another goes to a list, which is then sorted. */

#define PROBLEM "praise"
#include "../../../c/reader.h"

enum { PLACES = 3, MAX_LIKES = 1000000, SLOT_BITS = 14 };
struct user { char name[LONGEST_TOKEN + 1]; uint32_t different, likes; };
/* A slot is free unless it bears the number of the current user. */
static struct slot { uint32_t user, tag; } slots[1 << SLOT_BITS];
static uint32_t tags[MAX_LIKES];

static int ascending(const void *a, const void *b) {
    uint32_t x = *(const uint32_t *)a, y = *(const uint32_t *)b;
    return (x > y) - (x < y);
}

/* It gives up, with 0, once repeats put `needed` out of reach. */
static uint32_t count_different_tags(uint32_t user, uint32_t likes, uint32_t needed) {
    uint32_t different = 0, listed = 0;
    for (uint32_t i = 0; i < likes; i++) {
        struct slot *slot = &slots[(uint32_t)(tags[i] * 2654435761u) >> (32 - SLOT_BITS)];
        if (different + listed + likes - i < needed) return 0;
        if (slot->user != user) slot->user = user, slot->tag = tags[i], different++;
        else if (slot->tag != tags[i]) tags[listed++] = tags[i];
    }
    qsort(tags, listed, sizeof *tags, ascending);
    for (uint32_t i = 0; i < listed; i++) different += i == 0 || tags[i] != tags[i - 1];
    return different;
}

/* The English statement spells its sample's N as "five". */
static uint32_t count_users(void) {
    const char *words[] = {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
    read_token("the number of users");
    for (uint32_t n = 0; n < 10; n++) {
        size_t same = 0;
        while (same < length && (token[same] | 0x20) == words[n][same]) same++; /* in either case */
        if (same == length && !words[n][same]) return n + 1;
    }
    return token_as_number("the number of users", UINT32_MAX);
}

static void read_name(char *name) {
    read_token("a name");
    for (size_t i = 0; i < length; i++)
        if (token[i] < ' ' || token[i] == 0x7F) refuse("a name");
    memcpy(name, token, length);
    name[length] = 0;
    if (strspn(name, "0123456789") == length) refuse("a name");
}

static int outranks(const struct user *a, const struct user *b) {
    return a->different != b->different ? a->different > b->different : a->likes < b->likes;
}

int main(void) {
    /* An empty place loses to anyone. */
    struct user podium[PLACES] = {{"-", 0, UINT32_MAX}, {"-", 0, UINT32_MAX}, {"-", 0, UINT32_MAX}}, user;
    char answer[sizeof podium];
    open_input();
    for (uint32_t left = count_users(); left > 0; left--) {
        read_name(user.name);
        user.likes = read_number("a user's K", MAX_LIKES);
        read_numbers("a tag", UINT32_MAX, tags, user.likes);
        user.different = count_different_tags(left, user.likes, podium[PLACES - 1].different);
        for (int place = PLACES - 1; place >= 0 && outranks(&user, &podium[place]); place--) {
            if (place < PLACES - 1) podium[place + 1] = podium[place];
            podium[place] = user;
        }
    }
    snprintf(answer, sizeof answer, "%s %s %s\n", podium[0].name, podium[1].name, podium[2].name);
    return write_answer(answer, strlen(answer));
}

#include "../../../c/reader.c"
