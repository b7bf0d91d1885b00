count, shelf = map(int, input().split())
number_of = {}
for number, width in enumerate(map(int, input().split()), 1):
    if shelf - width in number_of:
        print(number, number_of[shelf - width])
        break
    number_of[width] = number
