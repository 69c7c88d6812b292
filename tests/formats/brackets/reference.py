left = []
for bracket in input():
    if left and left[-1] + bracket in ("()", "[]"):
        left.pop()
    else:
        left.append(bracket)
print("no" if left else "yes")
