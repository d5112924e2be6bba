/* bronze: who came third in each event. A port of topk's Rust solver.
 *
 * The bronze time is the third of the sorted times, equal times counted separately. The medal goes
 * to the lowest id that has this time, because the statement's reference program says so. Like that
 * program, this one prints no final newline. */

#define PROBLEM "bronze"

#include "../../../c/checking.h"

enum { CONTESTANTS = 10, MAX_EVENTS = 10000000 };
/* Held back until the input has proved good. The system gives memory only to the part that is used. */
static char answer[3 * MAX_EVENTS];

static uint32_t lesser(uint32_t a, uint32_t b) { return a < b ? a : b; }
static uint32_t greater(uint32_t a, uint32_t b) { return a > b ? a : b; }

static int next_medallist(void) {
    uint32_t times[CONTESTANTS], gold = UINT32_MAX, silver = UINT32_MAX, bronze = UINT32_MAX;
    int medallist = 0;
    for (int i = 0; i < CONTESTANTS; i++) {
        times[i] = next_number("a finishing time", UINT32_MAX);
        bronze = lesser(bronze, greater(silver, times[i]));
        silver = lesser(silver, greater(gold, times[i]));
        gold = lesser(gold, times[i]);
    }
    for (int id = CONTESTANTS; id > 0; id--)
        if (times[id - 1] == bronze) medallist = id;
    return medallist;
}

int main(void) {
    size_t size = 0;

    open_input();
    for (uint32_t left = next_number("the number of events", MAX_EVENTS); left > 0; left--) {
        int id = next_medallist();
        if (id == 10) answer[size++] = '1';
        answer[size++] = (char)('0' + id % 10);
        if (left > 1) answer[size++] = '\n';
    }
    return write_answer(answer, size);
}
