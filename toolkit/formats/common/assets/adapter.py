# pushkit put this around a program that was written for another judge, and whose unchanged text is
# in PK_FILES. It turns this judge's arguments into the program's own, runs it, and turns its reply
# into this judge's. It starts no process, and but for a multi-pass task writes no file that the
# judge did not ask for.
#
# The lines above say how each side calls a program. In PK_FROM_OPERANDS and PK_TO_OPERANDS, 'i' is
# the input, 'o' the output, 'a' the answer, 'f' a folder for feedback, 'p' the test's points, and
# 's' and 'm' the files for a score and a message.
import atexit
import builtins
import importlib.util
import io
import marshal
import os
import re
import sys
import traceback
import zlib

real_open, real_write, real_exit = io.open, os.write, os._exit
given = dict(zip(PK_TO_OPERANDS, sys.argv[1:]))
if PK_TO_ROLE == "PK_MANAGER":
    given["i"] = "input.txt"
judges_output = os.dup(1) if PK_TO_ROLE == "PK_MANAGER" else 1
COPY = "pushkit.out"
written = {}
opened = []
lent = {}  # for each file that only the program's own judge has, a function that opens it by a mode
judges_folder = given.get("f", ".")
own_folder = os.path.join(judges_folder, "pushkit", "") if PK_HAS_PASSES else "/"


class Kept(io.BytesIO):
    def close(self):
        pass


class ToSubmission(io.FileIO):
    """A submission that has ended is no fault of the jury's, so what is said to it is dropped."""

    def write(self, data):
        try:
            return super().write(data)
        except BrokenPipeError:
            return len(data)


def kept(name, mode="w"):
    stream = written.setdefault(name, Kept())
    return stream if "b" in mode else io.TextIOWrapper(stream, "utf-8", "replace", write_through=True)


def text_of(name):
    path = own_folder + ("judgemessage.txt" if name == "message" else name)
    if PK_HAS_PASSES and os.path.exists(path):
        with real_open(path, errors="replace") as file:
            return file.read()
    return written[name].getvalue().decode("utf-8", "replace") if name in written else ""


def open_real_file(file, mode="r", *more, **keys):
    stream = real_open(file, mode, *more, **keys)
    if PK_HAS_PASSES and not isinstance(file, int):
        opened.append(stream)
    return stream


def open_file(file, mode="r", *more, **keys):
    """With one pass, the program's folder for feedback is "/", and what it writes there stays in memory."""
    if not isinstance(file, int) and os.path.normpath(os.fsdecode(file)) in lent:
        return lent[os.path.normpath(os.fsdecode(file))](mode, *more, **keys)
    name = None if isinstance(file, int) else re.fullmatch(r"/[./]*([^/]+)", os.fsdecode(file))
    if name and "r" not in mode:
        return kept(name[1] if name[1].startswith("score") else "message", mode)
    return open_real_file(file, mode, *more, **keys)


def write_to(file, data):
    """What goes past sys.stdout or sys.stderr is kept all the same."""
    if file == 2 or (file == 1 and PK_ROLE != "PK_INTERACTOR"):
        return kept("message" if file == 2 else "printed", "wb").write(data)
    return real_write(file, data)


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
    os._exit = sys.exit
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
    has_score = text_of("score.txt") or "score.txt" in written
    points = share_of_points(number(text_of("score.txt")), out_of) if has_score else None
    if status == 43:
        counts = PK_FROM_PARTIAL in ("PK_ON_REJECTION", "PK_EITHER_WAY") and PK_TO_PARTIAL != "PK_WHOLE"
        return points or 0 if counts and out_of > 0 else 0
    if status != 42:
        return -1
    if PK_FROM_PARTIAL in ("PK_ON_REJECTION", "PK_WHOLE"):
        return 1
    if text_of("score_multiplier.txt") or "score_multiplier.txt" in written:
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


def full_points(out_of):
    """For a program that is told them, even where the test is worth nothing."""
    return out_of if out_of > 0 else 100


def read_reply(status, out_of):
    if status is None:
        return -1
    if PK_FROM_REPLY == "PK_BY_42":
        share = read_42(status, out_of)
    elif PK_FROM_REPLY == "PK_BY_SHARE":
        printed = text_of("printed") or ("0" if PK_FROM_PARTIAL == "PK_PER_CENT" else "")
        share = share_of_points(number(printed), out_of) if 0 <= status <= PK_FROM_MOST_REJECTION else -1
    elif PK_FROM_REPLY == "PK_BY_POINTS_FILE":
        share = -1 if status else int(number(text_of("score.txt") or "0")) / full_points(out_of)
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
    with real_open(os.path.join(judges_folder, name), "w") as file:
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
        real_write(judges_output, b"%.12g\n" % share)
        line, status = "translate:" + ("success" if share == 1 else "partial" if share else "wrong"), 0
    elif 0 < share < 1 and PK_TO_PARTIAL == "PK_FRACTION":
        line, status = "partial %.0f/1000000000000" % (share * 1e12), 7
    elif 0 < share < 1:
        line, status = "points %.12g %s" % (share * (worth if PK_TO_PARTIAL == "PK_POINTS" else 1), message), 7
    else:
        word, status = ("FAIL", 3) if share < 0 else ("ok", 0) if share else ("wrong answer", 1)
        line = word + " " + message
    real_write(2, (line + "\n").encode())
    return status


# ---- Passes. Judges differ in what they keep from one to the next, but all keep state.txt, so the
# program's folder is packed into that. One shows it to the submission, so it is scrambled.


def scrambled(data):
    import hashlib  # only here, since it loads a library that a judge's sandbox may hide

    mask = hashlib.shake_128(b"%d" % PK_KEY).digest(len(data))
    return (int.from_bytes(data, "big") ^ int.from_bytes(mask, "big")).to_bytes(len(data), "big")


def begin_pass():
    """Gives its number."""
    os.makedirs(own_folder, exist_ok=True)
    last, files, path = 0, {}, os.path.join(judges_folder, "state.txt")
    if os.path.exists(path):
        with real_open(path, "rb") as state:
            last, files = marshal.loads(scrambled(state.read()))
    for name, data in files.items():
        with real_open(own_folder + name, "wb") as file:
            file.write(data)
    if PK_FROM_PASS_VARIABLE:
        os.environ[PK_FROM_PASS_VARIABLE] = str(last + 1)
    for name in () if PK_FROM_FEEDBACK else ("nextpass.in", "state.txt"):
        lend_path(name, own_folder + name)
    return last + 1


def close_files():
    """Python would flush those that the program left open only as it ends."""
    for file in opened:
        file.close()


def end_pass(this_pass):
    """Gives whether there is another."""
    if not os.path.exists(own_folder + "nextpass.in"):
        return False
    os.rename(own_folder + "nextpass.in", os.path.join(judges_folder, "nextpass.in"))
    files = {}
    for name in os.listdir(own_folder):
        with real_open(own_folder + name, "rb") as file:
            files[name] = file.read()
        os.remove(own_folder + name)
    files.pop("judgemessage.txt", None)
    with real_open(os.path.join(judges_folder, "state.txt"), "wb") as state:
        state.write(scrambled(marshal.dumps((this_pass, files))))
    return True


# ---- The program's arguments and streams


def lend_path(name, path):
    lent[name] = lambda *more, **keys: open_real_file(path, *more, **keys)


def lend_bytes(name, data):
    def open_bytes(mode, *more, **keys):
        return io.BytesIO(data) if "b" in mode else io.TextIOWrapper(io.BytesIO(data), "utf-8")

    lent[name] = open_bytes
    return name


def lend_pipes(names, to_read, to_write):
    """Older managers use the two the other way round, so either name will do for either."""

    def open_either(mode, *more, **keys):
        if "r" in mode:
            return real_open(to_read, mode, *more, **keys)
        pipe = ToSubmission(to_write, "w")
        return pipe if "b" in mode else io.TextIOWrapper(pipe, "utf-8", line_buffering=True)

    lent.update(dict.fromkeys(names, open_either))
    return names


def open_pipe(name, flags):
    """One judge names pipes that must be opened in order. Another names descriptors."""
    return int(name.rpartition("/")[2]) if name.startswith("/proc/self/fd/") else os.open(name, flags)


def replace(stream, file):
    os.dup2(file, stream)
    os.close(file)


def join_processes():
    """Gives a manager's arguments."""
    names = sys.argv[1:]
    if PK_TO_ROLE == "PK_INTERACTOR":
        names = lend_pipes(["from_process", "to_process"], os.dup(0), os.dup(1))
        replace(0, os.open(given["i"], os.O_RDONLY))
        replace(1, os.open(os.devnull, os.O_WRONLY))
    elif not PK_TO_NAMES_PIPES:
        for pair in zip(names[::2], names[1::2]):
            to_write = open_pipe(pair[1], os.O_WRONLY)
            to_read = open_pipe(pair[0], os.O_RDONLY)
            lend_pipes(pair, to_read, to_write)
    if PK_ROLE == "PK_INTERACTOR":
        replace(0, to_read)
        replace(1, to_write)
        return []
    with real_open(0, "rb", closefd=False) as file:
        sys.stdin = lent[lend_bytes("input.txt", file.read())]("r")
    lend_path("output.txt", os.devnull)
    return names


def choose_setting():
    """Where there are several and the judge cannot pass one, a test is known by its input."""
    if PK_IS_TOLD_SETTING:
        return PK_SETTINGS[int(re.sub(r"\D", "", sys.argv[-1]))]
    if len(PK_SETTINGS) == 1:
        return PK_SETTINGS[0]
    with real_open(given["i"], "rb") as file:
        solid = file.read().translate(None, bytes(range(33)))
    return PK_SETTINGS[PK_INPUTS[(len(solid) << 32) + zlib.crc32(solid)]]


def copy_output():
    """Of the output, which came on standard input."""
    path = os.path.join(judges_folder, COPY)
    with real_open(path, "wb") as copy:
        copy.write(sys.stdin.buffer.read())
    return path


def operand(letter, out_of, held_answer, next_input):
    if letter in "psm":
        return {"p": "%.12g" % full_points(out_of), "s": "/score.txt", "m": "/message"}[letter]
    if letter == "f":
        return own_folder
    if letter == "a" and PK_HOLDS_ANSWERS:
        return given["i"] if held_answer is None else lend_bytes("/pushkit/answer", held_answer)
    if letter == "o" and next_input and PK_ROLE == "PK_INTERACTOR":
        return next_input
    if letter == "o" and "o" not in given and PK_ROLE == "PK_CHECKER":
        return copy_output()
    return given.get(letter, os.devnull)


def validate():
    sys.argv[1:] = (sys.argv[1:] if PK_IS_TOLD_SETTING else []) + PK_SETTINGS[0][3]
    is_valid = run_program() == (42 if PK_FROM_REPLY == "PK_BY_42" else 0)
    return (42 if is_valid else 43) if PK_TO_REPLY == "PK_BY_42" else (0 if is_valid else 3)


def check():
    pipes = join_processes() if "PK_MANAGER" in (PK_ROLE, PK_TO_ROLE) else []
    try:
        out_of, worth, held_answer, flags = choose_setting()
    except (LookupError, ValueError):
        return answer(-1, 0, "this test was not in the problem when it was packaged")
    this_pass = begin_pass() if PK_HAS_PASSES else 0
    next_input = own_folder + "nextpass.in" if this_pass == 1 and "OUTPUT" in PK_FROM_PASSES else None
    operands = [operand(letter, out_of, held_answer, next_input) for letter in PK_FROM_OPERANDS]
    sys.argv[1:] = pipes + operands + flags
    for name, letter in ((PK_FROM_INPUT, "i"), (PK_FROM_ANSWER, "a"), (PK_FROM_OUTPUT, "o")):
        if name:
            lend_path(name, operand(letter, out_of, held_answer, next_input))
    # The program may have an adapter of its own, which copies the output to its folder.
    output = given.get("o", os.path.join(judges_folder, COPY))
    lent["/" + COPY] = lambda mode, *more, **keys: real_open(
        os.devnull if "o" in given and "w" in mode else output, mode, *more, **keys
    )
    if PK_ROLE == "PK_MANAGER":
        sys.stdout = kept("printed")
    elif PK_ROLE == "PK_CHECKER":
        sys.stdout = real_open(next_input, "w") if next_input else kept("printed")
        if "o" in given and "o" not in PK_FROM_OPERANDS:
            with real_open(given["o"], "rb") as file:
                os.dup2(file.fileno(), 0)
            sys.stdin = real_open(0, closefd=False)
    else:
        pipe = ToSubmission(1, "w", closefd=False)
        pipe = pipe if PK_FROM_IS_UNBUFFERED else io.BufferedWriter(pipe)
        sys.stdout = io.TextIOWrapper(pipe, sys.stdout.encoding, write_through=bool(PK_FROM_IS_UNBUFFERED))
    sys.stderr = kept("message")
    builtins.open = io.open = open_file
    os.write = write_to
    status = run_program()
    try:
        sys.stdout.flush()
    except (OSError, ValueError):
        pass  # the submission has ended, or the program closed its output
    if PK_HAS_PASSES:
        close_files()
    share, message = read_reply(status, out_of), text_of("message")
    return answer(1 if share > 0 and this_pass and end_pass(this_pass) else share, worth, message)


this_module = sys.modules["__main__"]  # the program takes its place, and it must live on
real_exit(validate() if PK_ROLE == "PK_VALIDATOR" else check())
