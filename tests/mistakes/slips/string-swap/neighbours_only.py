"""Counts the streaks of a instead of the letters to move."""

word = input()
print(max(sum(word[i - 1] + word[i] == "ba" for i in range(len(word))) - 1, 0))
