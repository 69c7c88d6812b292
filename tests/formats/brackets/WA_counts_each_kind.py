round_depth = square_depth = least = 0
for bracket in input():
    round_depth += (bracket == "(") - (bracket == ")")
    square_depth += (bracket == "[") - (bracket == "]")
    least = min(least, round_depth, square_depth)
print("yes" if round_depth == square_depth == least == 0 else "no")
