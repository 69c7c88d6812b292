"""Turns the ring until a b comes first, which never happens to aaaa."""

word = input()
while word[0] == "a":
    word = word[1:] + word[0]
window = word.count("a")
print(min((word + word).count("b", i, i + window) for i in range(len(word))))
