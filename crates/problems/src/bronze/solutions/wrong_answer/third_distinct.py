"""Wrong: it takes the third different time, but equal times count separately."""
for _ in range(int(input())):
    times = list(map(int, input().split()))
    print(times.index(sorted(set(times))[:3][-1]) + 1)
