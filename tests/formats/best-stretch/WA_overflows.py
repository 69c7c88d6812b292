import ctypes

for _ in range(int(input())):
    input()
    best, ending_here = -(2**31), 0
    for number in map(int, input().split()):
        ending_here = ctypes.c_int32(max(ending_here, 0) + number).value
        best = max(best, ending_here)
    print(best)
