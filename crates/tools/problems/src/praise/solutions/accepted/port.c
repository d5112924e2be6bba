/* praise: the three users who liked the most different tags.
 *
 * Among users with equally many different tags, the lower average of likes per tag wins. That is
 * the smaller K, so nothing is divided. To count different tags, each takes a slot in a hash table.
 * A tag that finds its slot taken by another goes to a list, which is then sorted. */

#define PROBLEM "praise"
#include "../../../c/reader.h"

enum { PLACES = 3, MAX_LIKES = 1000000, SLOT_BITS = 14 };
/* Odd and irregular, so that multiplying by it spreads the tags over the slots. */
static const u32 SCRAMBLE = 2654435761u;

struct user {
    char name[LONGEST_TOKEN + 1];
    u32 different;
    u32 likes;
};

/* A slot is free unless it bears the number of the current user. */
struct slot {
    u32 user;
    u32 tag;
};

static struct slot slots[1 << SLOT_BITS];
static u32 tags[MAX_LIKES];

static int ascending(const void *a, const void *b) {
    u32 x = *(const u32 *)a;
    u32 y = *(const u32 *)b;
    return (x > y) - (x < y);
}

/* It gives up, with 0, once repeats put `needed` out of reach. */
static u32 count_different_tags(u32 user, u32 likes, u32 needed) {
    u32 different = 0;
    /* The list takes the place of the tags that have been looked at. */
    u32 listed = 0;
    for (u32 i = 0; i < likes; i++) {
        if (different + listed + likes - i < needed) return 0;
        u32 tag = tags[i];
        struct slot *slot = &slots[tag * SCRAMBLE >> (32 - SLOT_BITS)];
        /* A branch here would often be mispredicted. */
        u32 is_free = slot->user != user;
        slot->tag ^= (slot->tag ^ tag) & -is_free;
        slot->user = user;
        different += is_free;
        tags[listed] = tag;
        listed += slot->tag != tag;
    }
    qsort(tags, listed, sizeof *tags, ascending);
    for (u32 i = 0; i < listed; i++) {
        if (i == 0 || tags[i] != tags[i - 1]) different++;
    }
    return different;
}

/* Whether the token is this lower-case word, in either case. */
static int token_is(const char *word) {
    if (strlen(word) != token_length) return 0;
    for (size_t i = 0; i < token_length; i++) {
        if ((token[i] | ('a' - 'A')) != word[i]) return 0;
    }
    return 1;
}

/* The English statement spells its sample's N as "five". */
static u32 count_users(void) {
    const char *words[] = {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
    read_token("the number of users");
    for (u32 n = 1; n <= 10; n++) {
        if (token_is(words[n - 1])) return n;
    }
    return token_as_number("the number of users", UINT32_MAX);
}

static void read_name(char *name) {
    read_token("a name");
    for (size_t i = 0; i < token_length; i++) {
        int is_control = token[i] < ' ' || token[i] == 0x7F;
        if (is_control) refuse("a name");
    }
    memcpy(name, token, token_length);
    name[token_length] = 0;
    if (strspn(name, "0123456789") == token_length) refuse("a name");
}

static int outranks(const struct user *a, const struct user *b) {
    if (a->different != b->different) return a->different > b->different;
    return a->likes < b->likes;
}

int main(void) {
    /* An empty place loses to anyone. */
    const struct user nobody = {"-", 0, UINT32_MAX};
    struct user podium[PLACES] = {nobody, nobody, nobody};
    struct user user;
    char answer[sizeof podium];

    open_input();
    for (u32 left = count_users(); left > 0; left--) {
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
