"""Wrong: with fewer than three users, each missing place should get a dash."""
users = []
for _ in range(int(input())):
    name, likes, *tags = input().split()
    users.append((-len(set(tags)), int(likes), name))
names = [user[2] for user in sorted(users)]
print(*names[:3])
