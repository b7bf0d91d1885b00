# Runs the script that is its first argument. Python exits with 1 after an exception that nothing
# caught, or with 0 if that was in a thread, and either is a verdict to a judge. This exits with
# PYTHON_CRASH_CODE of source.h instead, whatever the script has done to its streams and hooks.


def guard():
    import os, sys

    def crash(kind, cause, trace):
        if issubclass(kind, SystemExit):
            return
        try:
            place = ""
            while trace:
                folder, name = os.path.split(os.path.realpath(trace.tb_frame.f_code.co_filename))
                if folder == os.path.dirname(script) and not name.startswith("."):
                    place = " at line %d" % trace.tb_lineno
                trace = trace.tb_next
            words = "%s%s: %.200s" % (kind.__name__, place, " ".join(str(cause).split()))
            os.write(2, ("\n" + words + "\n").encode("utf-8", "replace"))
        finally:
            os._exit(199)

    del sys.argv[0]
    script = os.path.realpath(sys.argv[0])
    with open(script, "rb") as file:
        text = file.read()
    if b"threading" in text:
        import threading
        threading.excepthook = lambda thrown: crash(*thrown[:3])
    sys.path[0] = os.path.dirname(script)
    globals()["__file__"] = script
    try:
        eval(compile(text, script, "exec"), globals())
    except BaseException:
        crash(*sys.exc_info())
        raise


globals().pop("guard")()
