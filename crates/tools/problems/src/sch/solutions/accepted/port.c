/* sch: the three most visited servers. A port of topk's Rust solver.
 *
 * Ids are small enough to index a table, so one pass counts the visits. Three passes over the table
 * then pick the busiest servers. They go in rising order of id, so equal counts go to the lower id. */

#define PROBLEM "sch"

#include "../../../c/checking.h"

enum { PLACES = 3, MAX_ID = 10000000 };
/* The system gives memory only to the part that is used. */
static uint32_t visits[MAX_ID + 1];

int main(void) {
    uint32_t highest = 0;
    char answer[32];
    int size = 0;

    open_input();
    for (uint32_t left = next_number("the number of visits", UINT32_MAX); left > 0; left--) {
        uint32_t id = next_number("a server id", MAX_ID);
        visits[id]++;
        if (id > highest) highest = id;
    }

    for (int place = 1; place <= PLACES; place++) {
        uint32_t busiest = 0;
        for (uint32_t id = 1; id <= highest; id++)
            if (visits[id] > visits[busiest]) busiest = id;
        if (visits[busiest] == 0) {
            column += (unsigned)length;
            start_error();
            fprintf(stderr, "expected at least 3 different servers, found %d\n", place - 1);
            return 1;
        }
        visits[busiest] = 0;
        size += snprintf(answer + size, 10, "%lu%c", (unsigned long)busiest, place < PLACES ? ' ' : '\n');
    }
    return write_answer(answer, (size_t)size);
}
