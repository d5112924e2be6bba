"""Wrong: it prints how many visits the busiest servers had, not their ids."""
from collections import Counter

input()
visits = Counter(input().split())
print(*sorted(visits.values(), reverse=True)[:3])
