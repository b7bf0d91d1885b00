"""Runs a Python module that was written for DMOJ's judge, as an ICPC output validator.

The module is a checker or an interactive grader. This stands in for the few parts of the judge
that such modules import. read_module.c adds a call of main(), with the module in it.
"""
import base64
import json
import math
import os
import re
import sys
import types

ACCEPTED, REJECTED, FAILED = 42, 43, 3
LONGEST_NUMBER = 10000


class CheckerResult:
    def __init__(self, passed, points, feedback=None, extended_feedback=None):
        if not isinstance(passed, bool) or not isinstance(points, (int, float)):
            raise TypeError("DMOJ needs True or False and a number, not %.40r and %.40r"
                            % (passed, points))
        if not all(text is None or isinstance(text, str) for text in (feedback, extended_feedback)):
            raise TypeError("DMOJ needs the feedback as a str")
        self.passed, self.points = passed, points
        self.feedback, self.extended_feedback = feedback, extended_feedback


class WrongAnswer(BaseException):
    pass


class InternalError(Exception):
    pass


class NotAvailable(BaseException):
    """It is no Exception, so that a module does not take it for a wrong output."""


def missing(name):
    """An argument that only DMOJ knows. A module may pass it on, but not look at it."""
    def refuse(*_):
        raise NotAvailable("pushkit cannot give it " + name)
    uses = "getattr bool len iter contains getitem eq lt le gt ge str bytes float".split()
    return type("Missing", (), {"__%s__" % use: refuse for use in uses})()


def utf8text(data, errors="strict"):
    return data if data is None or isinstance(data, str) else data.decode("utf-8", errors)


def utf8bytes(text):
    return text.encode() if isinstance(text, str) else text


def standard(process_output, judge_output, **_):
    def lines(data):
        return list(filter(None, map(bytes.split, re.split(b"[\r\n]", utf8bytes(data)))))
    return lines(process_output) == lines(judge_output)


class Interactor:
    def __init__(self):
        self._rest = b""
        self._to_program = open(os.dup(1), "wb")
        os.dup2(2, 1)

    @staticmethod
    def _unless_ended(data):
        if not data:
            raise IOError("the program's output has ended")
        return data

    def read(self):
        return self._unless_ended(sys.stdin.buffer.read())

    def readln(self, strip_newline=True):
        line = self._unless_ended(sys.stdin.buffer.readline())
        return line.rstrip() if strip_newline else line

    def readtoken(self, delim=None):
        line = self._rest or self.readln()
        parts = line.split(delim, 1)
        token, self._rest = parts if len(parts) == 2 else (line, b"")
        return token

    def _read_number(self, kind, lo, hi, delim):
        token = self.readtoken(delim)
        try:
            if len(token) <= LONGEST_NUMBER and lo <= kind(token) <= hi:
                return kind(token)
        except ValueError:
            pass
        raise WrongAnswer("expected %s from %s to %s, found '%s'"
                          % (kind.__name__, lo, hi, utf8text(token[:20], "replace")))

    def readint(self, lo=-math.inf, hi=math.inf, delim=None):
        return self._read_number(int, lo, hi, delim)

    def readfloat(self, lo=-math.inf, hi=math.inf, delim=None):
        return self._read_number(float, lo, hi, delim)

    def write(self, val):
        self._to_program.write(str(val).encode())
        self._to_program.flush()

    def writeln(self, val):
        self.write(str(val) + "\n")

    def close(self):
        self._to_program.close()


class InteractiveGrader:
    feedback = None


def offer_modules():
    offered = {
        "dmoj": {}, "dmoj.utils": {}, "dmoj.graders": {}, "dmoj.checkers": {},
        "dmoj.checkers.standard": {"check": standard},
        "dmoj.error": {"InternalError": InternalError},
        "dmoj.result": {"CheckerResult": CheckerResult},
        "dmoj.utils.unicode": {"utf8text": utf8text, "utf8bytes": utf8bytes},
        "dmoj.graders.interactive": {"InteractiveGrader": InteractiveGrader,
                                     "Interactor": Interactor, "WrongAnswer": WrongAnswer}}
    for name, members in offered.items():
        sys.modules[name] = module = types.ModuleType(name)
        vars(module).update(members)
        parent, _, last = name.rpartition(".")
        if parent:
            setattr(sys.modules[parent], last, module)


def load(settings):
    offer_modules()
    module = types.ModuleType("module")
    exec(compile(settings["source"], settings["name"], "exec"), vars(module))
    return module


def check(settings, case):
    function = load(settings).check
    unknown = ("submission_source", "submission_language", "execution_time", "problem_id", "result")
    arguments = dict(settings["args"], judge_input=case.input_data(), point_value=case.points,
                     case_position=case.position, batch=case.batch,
                     binary_data=case.has_binary_data, case=case,
                     **{name: missing(name) for name in unknown})
    try:
        return function(sys.stdin.buffer.read(), case.output_data(), **arguments)
    except UnicodeDecodeError:
        return CheckerResult(False, 0, "the output is not UTF-8")


def interact(settings, case):
    interactor = Interactor()
    grader = load(settings).Grader()
    try:
        result = grader.interact(case, interactor)
    except (WrongAnswer, IOError) as cause:
        return CheckerResult(False, 0, str(cause))
    if isinstance(result, CheckerResult):
        return result
    return CheckerResult(result, case.points if result else 0, grader.feedback)


def read_file(path):
    with open(path, "rb") as file:
        return file.read()


def write_file(path, text):
    with open(path, "w", encoding="utf-8", errors="replace") as file:
        file.write(text)


def rule(settings, input_path, answer_path, folder, points, position, batch, is_binary, is_last):
    case = types.SimpleNamespace(
        input_data=lambda: read_file(input_path), output_data=lambda: read_file(answer_path),
        points=json.loads(points), position=int(position), batch=int(batch),
        has_binary_data=is_binary == "1")
    result = (interact if settings["is_grader"] else check)(settings, case)
    if not isinstance(result, CheckerResult):
        result = CheckerResult(result, case.points if result else 0)
    write_file(folder + "judgemessage.txt", result.feedback or result.extended_feedback or "")
    # A failure skips the rest of its batch, which then earns nothing.
    counts = result.passed or is_last == "1"
    if counts and result.points != (case.points if result.passed else 0):
        write_file(folder + "score.txt", repr(float(result.points)))
    return ACCEPTED if result.passed else REJECTED


def main(packed):
    try:
        status = rule(json.loads(base64.b64decode(packed)), *sys.argv[1:])
    except BaseException as cause:
        print("%s: %s" % (type(cause).__name__, cause), file=sys.stderr)
        status = FAILED
    sys.exit(status)
