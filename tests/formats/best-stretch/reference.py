for _ in range(int(input())):
    input()
    numbers = list(map(int, input().split()))
    count = len(numbers)
    print(max(sum(numbers[i:j]) for i in range(count) for j in range(i + 1, count + 1)))
