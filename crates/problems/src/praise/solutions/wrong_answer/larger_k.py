"""Wrong: of two users with equally many different tags, the smaller K should come first."""
users = []
for _ in range(int(input())):
    name, likes, *tags = input().split()
    users.append((-len(set(tags)), -int(likes), name))
names = [user[2] for user in sorted(users)] + ["-", "-"]
print(*names[:3])
