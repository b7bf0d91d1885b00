# pushkit put this around a program that was written for another judge, and whose unchanged text is
# in PK_FILES. It turns this judge's arguments into the program's own, runs it, and turns its reply
# into this judge's. It starts no process and writes no file that the judge did not ask for.
#
# The lines above say how each side calls a program. In PK_FROM_OPERANDS and PK_TO_OPERANDS, 'i' is
# the input, 'o' the output, 'a' the answer and 'f' a folder for feedback.
import atexit
import builtins
import importlib.util
import io
import os
import re
import sys
import traceback
import zlib

real_open = io.open
given = dict(zip(PK_TO_OPERANDS, sys.argv[1:]))
written = {}


class Kept(io.BytesIO):
    def close(self):
        pass


def kept(name, mode="w"):
    stream = written.setdefault(name, Kept())
    return stream if "b" in mode else io.TextIOWrapper(stream, "utf-8", "replace", write_through=True)


def text_of(name):
    return written[name].getvalue().decode("utf-8", "replace") if name in written else ""


def open_file(file, mode="r", *more, **keys):
    """The program's folder for feedback is "/", and what it writes there stays in memory."""
    name = None if isinstance(file, int) else re.fullmatch(r"/[./]*([^/]+)", os.fsdecode(file))
    if name and "r" not in mode:
        return kept(name[1] if name[1].startswith("score") else "message", mode)
    return real_open(file, mode, *more, **keys)


class Modules:
    """Lets the program import its other files."""

    def find_spec(self, name, *unused):
        return importlib.util.spec_from_loader(name, self) if name + ".py" in PK_FILES else None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        name = module.__name__ + ".py"
        exec(compile(PK_FILES[name], name, "exec"), module.__dict__)


def run_program():
    """Gives its exit status, or None if it failed with an exception."""
    sys.meta_path.insert(0, Modules())
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = sys.argv[0]
    try:
        exec(compile(PK_FILES[PK_MAIN], PK_MAIN, "exec"), main.__dict__)
        return 0
    except SystemExit as end:
        return end.code or 0 if isinstance(end.code, (int, type(None))) else 1
    except BaseException:
        sys.stderr.write(traceback.format_exc().splitlines()[-1])
        return None
    finally:
        atexit._run_exitfuncs()


# ---- The program's reply, as a share of the test's points. Below 0, it is the jury's fault.


def number(text):
    found = re.match(r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", text)
    return float(found[0]) if found else -1


def share_of_points(points, out_of):
    if points < 0 or PK_FROM_PARTIAL == "PK_SHARE":
        return points
    if PK_FROM_PARTIAL in ("PK_PER_CENT", "PK_SHARE_OR_PER_CENT"):
        return points / 100 if points > 1 or PK_FROM_PARTIAL == "PK_PER_CENT" else points
    if out_of > 0:
        return points / out_of
    return 1 if PK_FROM_REPLY == "PK_BY_42" else 0 if points == 0 else 1 if out_of < 0 else -1


def read_42(status, out_of):
    points = share_of_points(number(text_of("score.txt")), out_of) if "score.txt" in written else None
    if status == 43:
        counts = PK_FROM_PARTIAL in ("PK_ON_REJECTION", "PK_EITHER_WAY") and PK_TO_PARTIAL != "PK_WHOLE"
        return points or 0 if counts and out_of > 0 else 0
    if status != 42:
        return -1
    if PK_FROM_PARTIAL in ("PK_ON_REJECTION", "PK_WHOLE"):
        return 1
    if "score_multiplier.txt" in written:
        return number(text_of("score_multiplier.txt"))
    return 1 if points is None else points


def read_testlib(status, out_of):
    message = text_of("message")
    points = re.search(r"^points (.*)", message, re.M)
    fraction = re.search(r"^partial (\d+)/(\d*[1-9]\d*)", message, re.M)
    if message.startswith("partially correct ("):
        part = number(message.partition("(")[2])
        return share_of_points(part, out_of) if PK_FROM_PARTIAL == "PK_SHARE_OR_PER_CENT" else part / 100
    if PK_FROM_REPLY == "PK_BY_WORDS":
        if message.startswith("points "):
            return share_of_points(number(points[1]), out_of)
        return -1 if message.startswith("FAIL") or (status and not message) else message.startswith("ok ")
    if status == 7 and PK_FROM_PARTIAL == "PK_FRACTION":
        return int(fraction[1]) / int(fraction[2]) if fraction else -1
    if status == 7:
        return share_of_points(number(points[1]), out_of) if points else -1
    return 1 if status == 0 else 0 if status in (1, 2, 4, 8) else -1


def read_reply(status, out_of):
    if status is None:
        return -1
    if PK_FROM_REPLY == "PK_BY_42":
        share = read_42(status, out_of)
    elif PK_FROM_REPLY == "PK_BY_SHARE":
        share = -1 if status else number(text_of("printed"))
    elif PK_FROM_REPLY == "PK_BY_STATUS":
        share = 1 if status == 0 else 0 if 0 < status <= PK_FROM_MOST_REJECTION else -1
    else:
        share = read_testlib(status, out_of)
    if PK_FROM_FLOORS and 0 < share < 1 and out_of > 0:
        share = int(share * out_of) / out_of
    if share > 1:
        share = 1 if share < 1 + 1e-9 else -1
    return 0 if PK_TO_PARTIAL == "PK_WHOLE" and 0 < share < 1 else share


# ---- The judge's reply


def write_feedback(name, text):
    with real_open(os.path.join(given["f"], name), "w") as file:
        file.write(text + "\n")


def answer(share, worth, message):
    """Gives the exit status. The message becomes a line in which no judge finds a command."""
    message = re.sub("[^ -~]", "?", message.split("\n")[0][:200]).replace("(", "[").replace(")", "]")
    if PK_TO_REPLY == "PK_BY_42":
        is_rejected = share == 0 or (PK_TO_PARTIAL == "PK_ON_REJECTION" and share < 1)
        write_feedback("judgemessage.txt", message)
        always_scores = share >= 0 and PK_TO_PARTIAL == "PK_EITHER_WAY"
        if always_scores or share > 0 and (PK_TO_PARTIAL == "PK_POINTS" or is_rejected):
            write_feedback("score.txt", "%.12g" % (share * worth))
        if PK_TO_PARTIAL == "PK_SHARE" and 0 < share < 1:
            write_feedback("score_multiplier.txt", "%.12g" % share)
        return 1 if share < 0 else 43 if is_rejected else 42
    if PK_TO_REPLY == "PK_BY_SHARE" and share >= 0:
        # The contestant reads the message there, and the program's own may tell the answer.
        os.write(1, b"%.12g\n" % share)
        line, status = "translate:" + ("success" if share == 1 else "partial" if share else "wrong"), 0
    elif 0 < share < 1 and PK_TO_PARTIAL == "PK_FRACTION":
        line, status = "partial %.0f/1000000000000" % (share * 1e12), 7
    elif 0 < share < 1:
        line, status = "points %.12g %s" % (share * (worth if PK_TO_PARTIAL == "PK_POINTS" else 1), message), 7
    else:
        word, status = ("FAIL", 3) if share < 0 else ("ok", 0) if share else ("wrong answer", 1)
        line = word + " " + message
    os.write(2, (line + "\n").encode())
    return status


# ---- The program's arguments


def choose_setting():
    """Where there are several and the judge cannot pass one, a test is known by its input."""
    if PK_IS_TOLD_SETTING:
        return PK_SETTINGS[int(re.sub(r"\D", "", sys.argv[-1]))]
    if len(PK_SETTINGS) == 1:
        return PK_SETTINGS[0]
    with real_open(given["i"], "rb") as file:
        solid = file.read().translate(None, bytes(range(33)))
    return PK_SETTINGS[PK_INPUTS[(len(solid) << 32) + zlib.crc32(solid)]]


def operand(letter):
    if letter == "f":
        return "/"
    if letter == "o" and "o" not in given and PK_ROLE == "PK_CHECKER":
        with real_open(os.path.join(given["f"], "pushkit.out"), "wb") as copy:
            copy.write(sys.stdin.buffer.read())
        return copy.name
    return given.get(letter, os.devnull)


def validate():
    sys.argv[1:] = (sys.argv[1:] if PK_IS_TOLD_SETTING else []) + PK_SETTINGS[0][2]
    is_valid = run_program() == (42 if PK_FROM_REPLY == "PK_BY_42" else 0)
    return (42 if is_valid else 43) if PK_TO_REPLY == "PK_BY_42" else (0 if is_valid else 3)


def check():
    try:
        out_of, worth, flags = choose_setting()
    except (LookupError, ValueError):
        return answer(-1, 0, "this test was not in the problem when it was packaged")
    sys.argv[1:] = [operand(letter) for letter in PK_FROM_OPERANDS] + flags
    if PK_ROLE == "PK_CHECKER":
        sys.stdout = kept("printed")
        if "o" in given and "o" not in PK_FROM_OPERANDS:
            os.dup2(os.open(given["o"], os.O_RDONLY), 0)
            sys.stdin = real_open(0, closefd=False)
    elif PK_FROM_IS_UNBUFFERED:
        sys.stdout = io.TextIOWrapper(real_open(1, "wb", 0, closefd=False), write_through=True)
    sys.stderr = kept("message")
    builtins.open = io.open = open_file
    status = run_program()
    try:
        sys.stdout.flush()
    except (OSError, ValueError):
        pass  # the submission has ended, or the program closed its output
    return answer(read_reply(status, out_of), worth, text_of("message"))


this_module = sys.modules["__main__"]  # the program takes its place, and it must live on
os._exit(validate() if PK_ROLE == "PK_VALIDATOR" else check())
