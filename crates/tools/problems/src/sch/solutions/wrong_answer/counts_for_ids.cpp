// Wrong: it prints how many visits the busiest servers had, not their ids.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::vector<int> visits(10001);
    int count, id;
    for (std::cin >> count; count-- && std::cin >> id;) visits[id]++;
    std::sort(visits.rbegin(), visits.rend());
    std::cout << visits[0] << ' ' << visits[1] << ' ' << visits[2] << '\n';
}
