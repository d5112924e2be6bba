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

static u32 lesser(u32 a, u32 b) { return a < b ? a : b; }
static u32 greater(u32 a, u32 b) { return a > b ? a : b; }

static int medallist(const u32 *times) {
    u32 gold = UINT32_MAX;
    u32 silver = UINT32_MAX;
    u32 bronze = UINT32_MAX;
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
    u32 times[BATCH * CONTESTANTS];
    size_t size = 0;

    open_input();
    u32 left = read_number("the number of events", MAX_EVENTS);
    while (left > 0) {
        u32 events = lesser(left, BATCH);
        read_numbers("a finishing time", UINT32_MAX, times, events * CONTESTANTS);
        for (u32 event = 0; event < events; event++) {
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
