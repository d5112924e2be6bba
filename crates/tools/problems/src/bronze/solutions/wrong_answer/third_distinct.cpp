// Wrong: it takes the third different time, but equal times count separately.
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
        sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
        int bronze = sorted.size() < 3 ? sorted.back() : sorted[2];
        printf("%d\n", int(std::find(times.begin(), times.end(), bronze) - times.begin()) + 1);
    }
}
