// Wrong: of those who have the bronze time, it takes the highest id, not the lowest.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int events;
    if (scanf("%d", &events) != 1) return 1;
    for (std::vector<int> times(10); events--;) {
        for (int &time : times)
            if (scanf("%d", &time) != 1) return 1;
        std::vector<int> sorted = times;
        std::sort(sorted.begin(), sorted.end());
        int id = 10;
        while (times[id - 1] != sorted[2]) id--;
        printf("%d\n", id);
    }
}
