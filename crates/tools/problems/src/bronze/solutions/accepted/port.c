/* bronze: who came third in each event.
 *
 * The bronze time is the third of the sorted times, equal times counted separately. The medal goes
 * to the lowest id that has this time, because the statement's reference program says so. Like that
 * program, this one prints no final newline. */

#define PROBLEM "bronze"
#include "../../../c/reader.h"

enum { CONTESTANTS = 10, MAX_EVENTS = 10000000, BATCH = 400 };
/* Held back until the input has proved good. The system gives memory only to the part that is used. */
static char answer[3 * MAX_EVENTS];

#if defined __GNUC__ && __GNUC__ >= 8
#define UNROLLED _Pragma("GCC unroll 10")
#else
#define UNROLLED
#endif

static uint32_t lesser(uint32_t a, uint32_t b) { return a < b ? a : b; }
static uint32_t greater(uint32_t a, uint32_t b) { return a > b ? a : b; }

static int medallist(const uint32_t *times) {
    uint32_t gold = UINT32_MAX;
    uint32_t silver = UINT32_MAX;
    uint32_t bronze = UINT32_MAX;
    int first = 0;
    UNROLLED for (int i = 0; i < CONTESTANTS; i++) {
        bronze = lesser(bronze, greater(silver, times[i]));
        silver = lesser(silver, greater(gold, times[i]));
        gold = lesser(gold, times[i]);
    }
    /* Backwards, so that the lowest id stays and there is no early exit to mispredict. */
    UNROLLED for (int id = CONTESTANTS; id > 0; id--) {
        first = times[id - 1] == bronze ? id : first;
    }
    return first;
}

int main(void) {
    uint32_t times[BATCH * CONTESTANTS];
    size_t size = 0;

    open_input();
    uint32_t left = read_number("the number of events", MAX_EVENTS);
    while (left > 0) {
        uint32_t events = lesser(left, BATCH);
        read_numbers("a finishing time", UINT32_MAX, times, events * CONTESTANTS);
        for (uint32_t event = 0; event < events; event++) {
            int id = medallist(times + event * CONTESTANTS);
            /* This first digit stays only for id 10, which spares a branch. */
            answer[size] = '1';
            size += id == 10;
            answer[size++] = "01234567890"[id];
            answer[size++] = '\n';
        }
        left -= events;
    }
    return write_answer(answer, size > 0 ? size - 1 : 0);
}

#include "../../../c/reader.c"
