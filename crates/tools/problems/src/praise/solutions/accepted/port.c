/* praise: the three users who liked the most different tags.
 *
 * Among users with equally many different tags, the lower average of likes per tag wins. That is
 * the smaller K, so nothing is divided. To count different tags, each takes a slot in a hash table.
 * A tag that finds its slot taken by another goes to a list, which is then sorted. */

#define PROBLEM "praise"
#include "../../../c/reader.h"

enum { PLACES = 3, MAX_LIKES = 1000000, SLOT_BITS = 14 };
/* Odd and irregular, so that multiplying by it spreads the tags over the slots. */
static const uint32_t SCRAMBLE = 2654435761u;

struct user {
    char name[LONGEST_TOKEN + 1];
    uint32_t different;
    uint32_t likes;
};

/* A slot is free unless it bears the number of the current user. */
struct slot {
    uint32_t user;
    uint32_t tag;
};

static struct slot slots[1 << SLOT_BITS];
static uint32_t tags[MAX_LIKES];

static int ascending(const void *a, const void *b) {
    uint32_t x = *(const uint32_t *)a;
    uint32_t y = *(const uint32_t *)b;
    return (x > y) - (x < y);
}

/* It gives up, with 0, once repeats put `needed` out of reach. */
static uint32_t count_different_tags(uint32_t user, uint32_t likes, uint32_t needed) {
    uint32_t different = 0;
    /* The list takes the place of the tags that have been looked at. */
    uint32_t listed = 0;
    for (uint32_t i = 0; i < likes; i++) {
        if (different + listed + likes - i < needed) return 0;
        uint32_t hash = tags[i] * SCRAMBLE;
        struct slot *slot = &slots[hash >> (32 - SLOT_BITS)];
        if (slot->user != user) {
            slot->user = user;
            slot->tag = tags[i];
            different++;
        } else if (slot->tag != tags[i]) {
            tags[listed++] = tags[i];
        }
    }
    qsort(tags, listed, sizeof *tags, ascending);
    for (uint32_t i = 0; i < listed; i++) {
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
static uint32_t count_users(void) {
    const char *words[] = {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
    read_token("the number of users");
    for (uint32_t n = 1; n <= 10; n++) {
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
