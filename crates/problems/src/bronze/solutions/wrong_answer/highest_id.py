"""Wrong: of those who have the bronze time, it takes the highest id, not the lowest."""
for _ in range(int(input())):
    times = list(map(int, input().split()))
    print(10 - times[::-1].index(sorted(times)[2]))
