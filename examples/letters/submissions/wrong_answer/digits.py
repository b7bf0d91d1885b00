# A letter for each digit, whose order is lost.
DIGITS, LETTERS = "0123456789", "abcdefghij"
action, word = input().split()
print(word.translate(str.maketrans(*((DIGITS, LETTERS) if action == "pack" else (LETTERS, DIGITS)))))
