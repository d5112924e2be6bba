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

void choose_all(const u32 *times, u32 events, u32 *ids);

int main(void) {
    /* The last vector reads two slots more. */
    static u32 times[BATCH * CONTESTANTS + 2];
    u32 ids[BATCH];
    size_t size = 0;

    open_input();
    u32 left = read_number("the number of events", MAX_EVENTS);
    while (left > 0) {
        u32 events = lesser(left, BATCH);
        read_numbers("a finishing time", UINT32_MAX, times, events * CONTESTANTS);
        choose_all(times, events, ids);
        for (u32 event = 0; event < events; event++) {
            u32 id = ids[event];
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

#ifdef AVX2
/* Two times in lanes 0 and 1, and those of four events later in lanes 4 and 5. */
AVX2 Vector pair(const u32 *times) {
    Vector later = _mm256_loadu_si256((Vector *)(times + 4 * CONTESTANTS - 4));
    return _mm256_blend_epi32(_mm256_loadu_si256((Vector *)times), later, 0xF0);
}

/* One contestant's times in eight events. The pairs aA bB cC dD interleave to abcd or ABCD. */
AVX2 Vector column(const u32 *times, int i) {
    times += i - i % 2;
    Vector ab = _mm256_unpacklo_epi32(pair(times), pair(times + 10));
    Vector cd = _mm256_unpacklo_epi32(pair(times + 20), pair(times + 30));
    return i % 2 ? _mm256_unpackhi_epi64(ab, cd) : _mm256_unpacklo_epi64(ab, cd);
}

/* The steps of `medallist`, with an event in each lane. */
AVX2 void choose_eight(const u32 *times, u32 *ids) {
    Vector gold = EACH(-1);
    Vector silver = gold;
    Vector bronze = gold;
    Vector first = gold;
    UNROLLED for (int i = 0; i < CONTESTANTS; i++) {
        Vector next = column(times, i);
        bronze = _mm256_min_epu32(bronze, _mm256_max_epu32(silver, next));
        silver = _mm256_min_epu32(silver, _mm256_max_epu32(gold, next));
        gold = _mm256_min_epu32(gold, next);
    }
    UNROLLED for (int id = CONTESTANTS; id > 0; id--) {
        Vector same = _mm256_cmpeq_epi32(column(times, id - 1), bronze);
        first = _mm256_blendv_epi8(first, _mm256_set1_epi32(id), same);
    }
    _mm256_storeu_si256((Vector *)ids, first);
}
#endif

void choose_all(const u32 *times, u32 events, u32 *ids) {
    u32 done = 0;
#ifdef AVX2
    for (; done + 8 <= events && HAS_AVX2; done += 8) {
        choose_eight(times + done * CONTESTANTS, ids + done);
    }
#endif
    for (; done < events; done++) ids[done] = medallist(times + done * CONTESTANTS);
}
