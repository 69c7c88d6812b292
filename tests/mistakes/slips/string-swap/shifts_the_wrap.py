"""Goes on from the second letter when a window passes the end."""

word = input()
window = word.count("a")
ring = word + word[1:] + word
print(min(ring[first : first + window].count("b") for first in range(len(word))))
