// Wrong: eight bytes hold seven letters and the closing zero, and a name can have eight letters.
#include <algorithm>
#include <cstdio>
#include <set>
#include <vector>

struct User { char name[8]; size_t different; int likes; };

int main() {
    int count;
    if (scanf("%d", &count) != 1) return 1;
    std::vector<User> users(count);
    for (User &user : users) {
        char name[100];
        if (scanf("%99s %d", name, &user.likes) != 2) return 1;
        snprintf(user.name, sizeof user.name, "%s", name);
        std::set<int> tags;
        for (int i = 0, tag; i < user.likes && scanf("%d", &tag) == 1; i++) tags.insert(tag);
        user.different = tags.size();
    }
    std::sort(users.begin(), users.end(), [](const User &a, const User &b) {
        return a.different != b.different ? a.different > b.different : a.likes < b.likes;
    });
    for (int i = 0; i < 3; i++) printf("%s%c", i < count ? users[i].name : "-", i < 2 ? ' ' : '\n');
}
