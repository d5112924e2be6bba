/* sch: the three most visited servers.
 *
 * Ids are small enough to index a table, so one pass counts the visits. Three passes over the table
 * then pick the busiest servers. They go in rising order of id, so equal counts go to the lower id. */

#define PROBLEM "sch"
#include "../../../c/reader.h"

enum { PLACES = 3, MAX_ID = 10000000, BATCH = 4000 };
/* The system gives memory only to the part that is used. */
static uint32_t visits[MAX_ID + 1];

int main(void) {
    uint32_t ids[BATCH], id_bits = 0;
    char answer[32];
    int size = 0;

    open_input();
    for (uint32_t left = read_number("the number of visits", UINT32_MAX); left > 0;) {
        uint32_t count = left < BATCH ? left : (uint32_t)BATCH;
        read_numbers("a server id", MAX_ID, ids, count);
        for (uint32_t i = 0; i < count; i++) visits[ids[i]]++, id_bits |= ids[i];
        left -= count;
    }

    for (int place = 1; place <= PLACES; place++) {
        uint32_t busiest = 0, most = 0;
        for (uint32_t id = 0; id <= id_bits && id <= MAX_ID; id++) /* no id is above `id_bits` */
            if (visits[id] > most) busiest = id, most = visits[id];
        if (most == 0) {
            token += length;
            start_error();
            fprintf(stderr, "expected at least 3 different servers, found %d\n", place - 1);
            return 1;
        }
        visits[busiest] = 0;
        size += snprintf(answer + size, 10, "%lu%c", (unsigned long)busiest, place < PLACES ? ' ' : '\n');
    }
    return write_answer(answer, (size_t)size);
}

#include "../../../c/reader.c"
