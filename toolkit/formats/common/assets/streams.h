/* This judge gives a submission only the standard streams. The grader below was written for one
 * that has the files PK_INPUT_FILE and PK_OUTPUT_FILE, or that names two pipes to a manager. Those
 * names now lead to the streams, and what the program prints besides is lost, as it was there. */
typedef void (*pk_constructor)(int, char **, char **);
__attribute__((visibility("hidden"))) extern pk_constructor
    pk_constructors[] __asm__("__init_array_start"),
    pk_constructors_end[] __asm__("__init_array_end");

static int pk_streams[2] = {-1, -1};
static char pk_pipe_names[2][16] = {"from_manager", "to_manager"};

/* Older stubs use the two pipes the other way round, so either name will do for either. */
static int pk_lend(const char *path, int flags) {
    const int writes = (flags & PK_WRITE) ||
                       (flags & PK_UPDATE && *PK_OUTPUT_FILE && pk_equal(path, PK_OUTPUT_FILE));
    const char *const own = writes ? PK_OUTPUT_FILE : PK_INPUT_FILE;
    if (PK_NAMES_PIPES && (pk_equal(path, pk_pipe_names[0]) || pk_equal(path, pk_pipe_names[1])))
        return pk_streams[writes];
    if (path[0] == '.' && path[1] == '/') path += 2;
    if (!*own || !pk_equal(path, own)) return PK_NOT_LENT;
    if (!writes) pk_seek(pk_streams[0], 0, 0);
    return pk_dup(pk_streams[writes]);
}

static void pk_move_stream(int stream) {
    const int nothing = pk_open("/dev/null", stream ? PK_WRITE : 0);
    pk_streams[stream] = pk_dup(stream);
    pk_dup2(nothing, stream);
    pk_close(nothing);
}

/* To give main more arguments it must call it, and so first the constructors that come after it. */
__attribute__((constructor(101))) static void pk_begin(int argc, char **argv, char **variables) {
    static char *words[5];
    pk_constructor *next = pk_constructors;
    if (PK_NAMES_PIPES || *PK_INPUT_FILE) pk_move_stream(0);
    if (PK_NAMES_PIPES || *PK_OUTPUT_FILE) pk_move_stream(1);
    if (!PK_NAMES_PIPES) return;
    while (*next != pk_begin) next++;
    while (++next != pk_constructors_end) (*next)(argc, argv, variables);
    words[0] = argv[0], words[1] = pk_pipe_names[0], words[2] = pk_pipe_names[1];
    words[3] = argv[1];
    pk_exit(pk_main(argv[1] ? 4 : 3, words));
}
