# Runs the script that it is given again and again, each time in a fork of this interpreter.
# toolkit/run/sandbox/supervisor/zygote.h has the protocol.


def serve():
    """Returns only in a fork, with the script's code."""
    import os, sys

    # The script's own files must not stand in for what is imported here.
    folder = sys.path.pop(0)
    import _socket, ctypes, gc, struct

    script = sys.argv[1]
    channel = _socket.socket(_socket.AF_UNIX, _socket.SOCK_SEQPACKET, 0, os.dup(2))
    nothing = os.open(os.devnull, os.O_RDWR)
    for stream in 0, 1, 2:
        os.dup2(nothing, stream)
    os.close(nothing)

    with open(script, "rb") as file:
        text = file.read()
    code = compile(text, script, "exec", dont_inherit=True)

    # These do nothing as they are imported, and random draws a new seed in each fork.
    usual = """argparse bisect collections dataclasses decimal fractions functools heapq itertools
        json math pathlib random re string threading typing""".split()
    own = {name.split(".")[0] for name in os.listdir(folder)}
    if own & (set(sys.modules) | getattr(sys, "stdlib_module_names", set(usual))):
        sys.exit(1)
    for name in usual:
        if any(line.split()[:1] in ([b"import"], [b"from"]) and name.encode() in line
               for line in text.splitlines()):
            __import__(name)
    sys.path.insert(0, folder)

    instructions = channel.recv(4096)[1:]
    rules = ctypes.create_string_buffer(instructions)
    program = ctypes.create_string_buffer(
        struct.pack("HP", len(instructions) // 8, ctypes.addressof(rules)))
    prctl = ctypes.CDLL(None).prctl
    prctl.argtypes = [ctypes.c_int] + [ctypes.c_ulong] * 4
    set_seccomp, filter_mode, get_dumpable = 22, 2, 3
    prctl(get_dumpable, 0, 0, 0, 0)  # PyPy makes the first call slowly
    gc.collect()
    getattr(gc, "freeze", int)()
    channel.send(b"ready")

    while True:
        message, parts, _, _ = channel.recvmsg(1 << 16, 4096)
        if not message:
            os._exit(0)
        given = list(memoryview(parts[0][2]).cast("i"))
        between = os.fork()
        if between == 0:
            run = os.fork()
            if run == 0:
                break
            channel.send(b"%d" % run)
            os._exit(0)
        for descriptor in given:
            os.close(descriptor)
        os.waitpid(between, 0)
        channel.send(b"done")

    channel.close()
    os.setpgid(0, 0)
    count, *words = [os.fsdecode(word) for word in message.split(b"\0")[:-1]]
    sys.argv[:] = [script] + words[:int(count)]
    errors_file, *names = words[int(count):]
    for stream, descriptor in enumerate(given[:3]):
        os.dup2(descriptor, stream)
        os.close(descriptor)
    if errors_file:
        with open(errors_file, "wb") as file:
            os.dup2(file.fileno(), 2)
    files = iter(given[3:])
    for name in names:
        if name.endswith("/"):
            os.makedirs(name, 0o700, exist_ok=True)
        else:
            os.symlink("/proc/%d/fd/%d" % (os.getpid(), next(files)), name)
    if instructions and prctl(set_seccomp, filter_mode, ctypes.addressof(program), 0, 0) != 0:
        os.abort()
    globals()["__file__"] = os.path.abspath(script)
    return code


exec(globals().pop("serve")())
