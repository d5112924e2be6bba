// Wrong: it takes whoever a stable sort puts third, but a lower id may have the same time.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int events;
    if (scanf("%d", &events) != 1) return 1;
    for (std::vector<int> times(10); events--;) {
        for (int &time : times)
            if (scanf("%d", &time) != 1) return 1;
        std::vector<int> ids = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
        std::stable_sort(ids.begin(), ids.end(), [&](int a, int b) { return times[a - 1] < times[b - 1]; });
        printf("%d\n", ids[2]);
    }
}
