"""Wrong: it takes whoever a stable sort puts third, but a lower id may have the same time."""
for _ in range(int(input())):
    times = list(map(int, input().split()))
    print(sorted(range(10), key=times.__getitem__)[2] + 1)
