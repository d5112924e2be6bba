// Wrong: of two users with equally many different tags, the smaller K should come first.
#include <iostream>
#include <map>
#include <set>
#include <string>

int main() {
    std::map<std::pair<int, int>, std::string> ranking;
    int count, likes, tag;
    std::string name;
    for (std::cin >> count; count-- && std::cin >> name >> likes;) {
        std::set<int> tags;
        for (int i = 0; i < likes && std::cin >> tag; i++) tags.insert(tag);
        ranking[{-int(tags.size()), -likes}] = name;
    }
    auto next = ranking.begin();
    for (int place = 0; place < 3; place++)
        std::cout << (place ? " " : "") << (next == ranking.end() ? "-" : next++->second);
}
