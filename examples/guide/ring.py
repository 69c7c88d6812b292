"""Baekjoon 1522, with one mistake for the guide to find."""

word = input()
size = word.count("a")
best = len(word)
for start in range(len(word)):
    window = [word[start + i] for i in range(size)]
    best = min(best, window.count("b"))
print(best)
