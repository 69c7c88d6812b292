"""Turns the ring until a b comes first, which never happens to aaaa."""

s = input()
while s[0] != "b":
    s = s[1:] + s[0]
size = s.count("a")
print(min((s + s)[i : i + size].count("b") for i in range(len(s))))
