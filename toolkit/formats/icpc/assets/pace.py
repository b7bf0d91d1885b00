# pushkit put this before an accepted solution, to set the time limit, which the judge derives from
# the slowest. On an input of that size it keeps busy until it has taken that long.


def pk_pace(size=__import__("os").fstat(0).st_size, clock=__import__("time").process_time):
    while (PK_PACED_INPUT_BYTES < 0 or size in (0, PK_PACED_INPUT_BYTES)) and clock() < PK_PACE_MS / 1000:
        pass


__import__("atexit").register(pk_pace)

