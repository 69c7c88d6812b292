"""Looks into its table before checking that screen + clipboard fits."""

target = int(input())
seconds = [[None] * (target + 1) for _ in range(target + 1)]
seconds[1][0] = 0
queue = [(1, 0)]
for screen, held in queue:
    if screen == target:
        print(seconds[screen][held])
        break
    for shown, kept in (screen, screen), (screen + held, held), (screen - 1, held):
        if seconds[shown][kept] is None and 0 < shown <= target:
            seconds[shown][kept] = seconds[screen][held] + 1
            queue.append((shown, kept))
