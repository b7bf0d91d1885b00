# A letter for each bit that is set.
LETTERS = "abcdefghij"
action, word = input().split()
if action == "pack":
    print("".join(letter for bit, letter in enumerate(LETTERS) if int(word) >> bit & 1))
else:
    print(sum(1 << LETTERS.index(letter) for letter in word))
