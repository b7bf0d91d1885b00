# Takes a crate of half the shelf's width twice.
count, shelf = map(int, input().split())
widths = list(map(int, input().split()))
for number, width in enumerate(widths, 1):
    if shelf - width in widths:
        print(number, widths.index(shelf - width) + 1)
        break
