/* praise: the three users who liked the most different tags. A port of topk's Rust solver.
 *
 * Among users with equally many different tags, the lower average of likes per tag wins. That is
 * the smaller K, so nothing is divided. To count different tags, each takes a slot in a hash table.
 * A tag that finds its slot taken by another goes to a list, which is then sorted. */

#define PROBLEM "praise"

#include "../../../c/checking.h"

enum { PLACES = 3, MAX_LIKES = 1000000, SLOT_BITS = 14 };
struct user { char name[LONGEST_TOKEN + 1]; uint32_t different, likes; };
/* A slot is free unless it bears the number of the current user. */
static struct slot { uint32_t user, tag; } slots[1 << SLOT_BITS];
static uint32_t crowded_out[MAX_LIKES];

static int ascending(const void *a, const void *b) {
    uint32_t x = *(const uint32_t *)a, y = *(const uint32_t *)b;
    return (x > y) - (x < y);
}

static uint32_t count_different_tags(uint32_t user, uint32_t likes) {
    uint32_t different = 0, listed = 0;
    for (; likes > 0; likes--) {
        uint32_t tag = next_number("a tag", UINT32_MAX);
        struct slot *slot = &slots[(uint32_t)(tag * 2654435761u) >> (32 - SLOT_BITS)];
        if (slot->user != user) slot->user = user, slot->tag = tag, different++;
        else if (slot->tag != tag) crowded_out[listed++] = tag;
    }
    qsort(crowded_out, listed, sizeof *crowded_out, ascending);
    for (uint32_t i = 0; i < listed; i++) different += i == 0 || crowded_out[i] != crowded_out[i - 1];
    return different;
}

/* The English statement spells its sample's N as "five". */
static uint32_t count_users(void) {
    static const char *const words[] = {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
    read_token("the number of users", 0);
    for (uint32_t n = 0; n < 10; n++) {
        int same = 0;
        while (same < length && (token[same] | 0x20) == words[n][same]) same++; /* in either case */
        if (same == length && !words[n][same]) return n + 1;
    }
    return token_as_number("the number of users", UINT32_MAX);
}

static void read_name(char *name) {
    int digits = 0;
    read_token("a name", 0);
    for (int i = 0; i < length; i++)
        if ((digits += is_digit(token[i])) == length || token[i] < ' ' || token[i] == 0x7F) refuse("a name");
    memcpy(name, token, (size_t)length);
    name[length] = '\0';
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
        user.likes = next_number("a user's K", MAX_LIKES);
        user.different = count_different_tags(left, user.likes);
        for (int place = PLACES - 1; place >= 0 && outranks(&user, &podium[place]); place--) {
            if (place < PLACES - 1) podium[place + 1] = podium[place];
            podium[place] = user;
        }
    }
    snprintf(answer, sizeof answer, "%s %s %s\n", podium[0].name, podium[1].name, podium[2].name);
    return write_answer(answer, strlen(answer));
}
