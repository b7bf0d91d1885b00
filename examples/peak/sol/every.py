# @check-accepted: subtask1
# @check-wrong-answer: subtask2
def find_peak(count, height):
    return max(range(count), key=height)
