/* sch: the three most visited servers.
 *
 * Ids are small enough to index a table, so one pass counts the visits. Three passes over the table
 * then pick the busiest servers. They go in rising order of id, so equal counts go to the lower id. */

#define PROBLEM "sch"
#include "../../../c/reader.h"

enum { PLACES = 3, MAX_ID = 10000000, BATCH = 4000 };
/* The system gives memory only to the part that is used. */
static u32 visits[MAX_ID + 1];

/* Counts the visits, and returns a bound that no id is above. */
static u32 count_visits(void) {
    u32 ids[BATCH];
    u32 id_bits = 0;
    u32 left = read_number("the number of visits", UINT32_MAX);
    while (left > 0) {
        u32 count = left < BATCH ? left : (u32)BATCH;
        read_numbers("a server id", MAX_ID, ids, count);
        for (u32 i = 0; i < count; i++) {
            visits[ids[i]]++;
            id_bits |= ids[i];
        }
        left -= count;
    }
    return id_bits < MAX_ID ? id_bits : (u32)MAX_ID;
}

static u32 busiest_server(u32 highest_id) {
    u32 busiest = 0;
    u32 most = 0;
    for (u32 id = 0; id <= highest_id; id++) {
        if (visits[id] > most) {
            busiest = id;
            most = visits[id];
        }
    }
    return busiest;
}

int main(void) {
    unsigned long podium[PLACES];
    char answer[64];

    open_input();
    u32 highest_id = count_visits();
    for (int place = 0; place < PLACES; place++) {
        u32 id = busiest_server(highest_id);
        if (visits[id] == 0) {
            token += token_length;
            start_error();
            fprintf(stderr, "expected at least 3 different servers, found %d\n", place);
            return 1;
        }
        podium[place] = id;
        visits[id] = 0;
    }
    snprintf(answer, sizeof answer, "%lu %lu %lu\n", podium[0], podium[1], podium[2]);
    return write_answer(answer, strlen(answer));
}

#include "../../../c/reader.c"
