/* This turns the judge's arguments into the program's own, calls its main from the file's last
 * line, and turns its reply into the judge's. It starts no process, and but for a multi-pass task
 * writes no file that the judge did not ask for, since some judges forbid both.
 *
 * The first lines say how each side calls a program. In PK_FROM_OPERANDS and PK_TO_OPERANDS, 'i' is
 * the input, 'o' the output, 'a' the answer, 'f' a folder for feedback, 'p' the test's points, and
 * 's' and 'm' the files for a score and a message. */
#ifdef __cplusplus
extern "C" {
#endif
int pk_on_exit(void (*)(int, void *), void *) __asm__("on_exit");
int pk_unlink(const char *) __asm__("remove");
int pk_pipe(int *) __asm__("__pipe");
int pk_poll(void *, unsigned long, int) __asm__("__poll");
long pk_read(int, void *, unsigned long) __asm__("__read");
long pk_write(int, const void *, unsigned long) __asm__("__write");
int pk_dprintf(int, const char *, ...) __asm__("dprintf");
int pk_snprintf(char *, unsigned long, const char *, ...) __asm__("snprintf");
void pk_setbuf(void *, char *) __asm__("setbuf");
void *pk_signal(int, void *) __asm__("signal");
double pk_strtod(const char *, char **) __asm__("strtod");
void pk_quit(int) __asm__("_exit");
extern void *pk_stdout __asm__("stdout");
#ifdef __cplusplus
}
#endif

enum { PK_CHECKER, PK_INTERACTOR, PK_MANAGER, PK_VALIDATOR };
enum { PK_BY_42, PK_BY_STATUS, PK_BY_TESTLIB, PK_BY_WORDS, PK_BY_SHARE, PK_BY_POINTS_FILE };
enum {
    PK_WHOLE,
    PK_POINTS,
    PK_PER_CENT,
    PK_SHARE,
    PK_SHARE_OR_PER_CENT,
    PK_FRACTION,
    PK_ON_REJECTION,
    PK_EITHER_WAY
};
enum { PK_BY_FEEDBACK, PK_BY_STATE, PK_BY_OUTPUT, PK_BY_OUTPUT_INTERACTIVE };
enum { PK_SET_FLAGS = 4, PK_SET_PIPE_SIZE = 1031, PK_MOST_PIPED = 1 << 20, PK_PAGE = 4096 };
enum { PK_NO_WAIT = 04000, PK_SIGPIPE = 13, PK_MOST_WORDS = 64, PK_MOST_MESSAGE = 200 };
enum { PK_MESSAGE, PK_PRINTED, PK_SCORE, PK_MULTIPLIER, PK_PIPES };

#define PK_COPY "pushkit.out"

/* What may differ from test to test. `out_of` is the program's full points, and `worth` the
 * judge's. `answer` is for a judge that passes none; it is 0 where that equals the input. */
static const struct pk_setting {
    double out_of, worth;
    const char *answer;
    long answer_size;
    const char *flags[PK_MOST_WORDS];
} pk_settings[] = {PK_SETTINGS};

/* Where there are several settings and the judge cannot pass one, a test is known by its input. */
static const struct {
    unsigned long long hash;
    int setting;
} pk_inputs[] = {PK_INPUTS};

static const struct pk_setting *pk_chosen = pk_settings;
static const char *pk_operands = PK_TO_OPERANDS, *pk_feedback = ".";
static char *pk_words[2 * PK_MOST_WORDS], **pk_argv, *pk_output;
static char pk_text[65537], pk_path[4600], pk_copy[4600], pk_folder[4200] = "/";
static int pk_reply = PK_TO_REPLY, pk_count, pk_out, pk_errors, pk_pipes[PK_PIPES][2];
static int pk_role = PK_ROLE, pk_pass = 1, pk_heard = -1;

static void pk_give_up(const char *message);
#if PK_HAS_PASSES
static void pk_begin_pass(void);
static int pk_end_pass(void);
#else
#define pk_begin_pass() (void)0
#define pk_end_pass() 0
#endif
#if PK_HAS_CHECKER
static int pk_run_checker(void);
#else
#define pk_run_checker() 0
#endif

static int pk_starts(const char *text, const char *start) {
    return !__builtin_strncmp(text, start, __builtin_strlen(start));
}

static double pk_number(const char *text) {
    char *end;
    const double number = pk_strtod(text, &end);
    return end != text && number == number ? number : -1;
}

/* ---- The files that are lent to the program */

/* A pipe to the submission is handed over, so that closing it is seen. Others are copied. */
static struct pk_lent {
    char name[200];
    int ends[2], is_handed_over;
} pk_lents[PK_MOST_WORDS];
static int pk_lent_count;

/* Without a name it gets that of its descriptor, which also serves a program that calls open(). */
static struct pk_lent *pk_add_lent(const char *name, int to_read, int to_write) {
    struct pk_lent *const lent = pk_lents + pk_lent_count++;
    if (name) pk_snprintf(lent->name, sizeof lent->name, "%s", name);
    else pk_snprintf(lent->name, sizeof lent->name, "/proc/self/fd/%d", to_read);
    lent->ends[0] = to_read, lent->ends[1] = to_write;
    return lent;
}

/* An empty file in memory, which is a pipe that never waits. */
static struct pk_lent *pk_add_memory(void) {
    int ends[2];
    pk_pipe(ends);
    pk_fcntl(ends[1], PK_SET_PIPE_SIZE, PK_MOST_PIPED);
    pk_fcntl(ends[1], PK_SET_FLAGS, PK_NO_WAIT);
    return pk_add_lent(0, ends[0], ends[1]);
}

static char *pk_lend_bytes(const char *bytes, long size) {
    struct pk_lent *const lent = pk_add_memory();
    if (pk_write(lent->ends[1], bytes, (unsigned long)size) != size)
        pk_give_up("a file is too long to keep in memory");
    pk_close(lent->ends[1]);
    return lent->name;
}

static char *pk_feedback_path(const char *name) {
    pk_snprintf(pk_path, sizeof pk_path, "%s/%s", pk_feedback, name);
    return pk_path;
}

static char *pk_own_path(const char *name) {
    pk_snprintf(pk_path, sizeof pk_path, "%s%s", pk_folder, name);
    return pk_path;
}

/* With one pass, the program's folder for feedback is "/", and what it writes there goes to pipes.
 */
static int pk_lend(const char *path, int flags) {
    const char *const name = path + __builtin_strspn(path, "/.");
    int i;
    for (i = 0; i < pk_lent_count; i++) {
        const int end = pk_lents[i].ends[flags & PK_WRITE];
        if (!pk_equal(*path == '.' ? name : path, pk_lents[i].name) &&
            !pk_equal(path, pk_lents[i].name))
            continue;
        pk_seek(end, 0, flags & PK_APPEND ? 2 : 0);
        return pk_lents[i].is_handed_over ? end : pk_dup(end);
    }
    if (PK_IS_OUTER && pk_equal(name, PK_COPY)) /* where the inner adapter keeps the output */
        return pk_open(!pk_output         ? pk_feedback_path(PK_COPY)
                       : flags & PK_WRITE ? "/dev/null"
                                          : pk_output,
                       flags, 0644);
    if (PK_HAS_PASSES && !PK_FROM_FEEDBACK && *path != '/' &&
        (pk_equal(name, "nextpass.in") || pk_equal(name, "state.txt")))
        return pk_open(pk_own_path(name), flags, 0644);
    if (PK_HAS_PASSES || !PK_FROM_FEEDBACK || !(flags & PK_CREATE) || *path != '/' ||
        __builtin_strchr(name, '/'))
        return PK_NOT_LENT;
    return pk_dup(pk_pipes[pk_starts(name, "score.txt")              ? PK_SCORE
                           : pk_starts(name, "score_multiplier.txt") ? PK_MULTIPLIER
                                                                     : PK_MESSAGE][1]);
}

static int pk_open_feedback(const char *name) {
    return pk_open(pk_feedback_path(name), PK_WRITE | PK_CREATE | PK_TRUNCATE, 0644);
}

/* Into pk_text. Gives whether there was anything. */
static int pk_take(int pipe) {
    static const char *const names[] = {"judgemessage.txt", "", "score.txt",
                                        "score_multiplier.txt"};
    const int file = PK_HAS_PASSES && *names[pipe] ? pk_open(pk_own_path(names[pipe]), 0) : -1;
    const long length = pk_read(file < 0 ? pk_pipes[pipe][0] : file, pk_text, sizeof pk_text - 1);
    pk_text[length > 0 ? length : 0] = 0;
    return length > 0;
}

/* ---- The program's reply, as a share of the test's points. Below 0, it is the jury's fault. */

static double pk_share_of_points(double points) {
    if (points < 0 || PK_FROM_PARTIAL == PK_SHARE) return points;
    if (PK_FROM_PARTIAL == PK_PER_CENT) return points / 100;
    if (PK_FROM_PARTIAL == PK_SHARE_OR_PER_CENT) return points > 1 ? points / 100 : points;
    if (pk_chosen->out_of > 0) return points / pk_chosen->out_of;
    if (PK_FROM_REPLY == PK_BY_42) return 1;
    return points == 0 ? 0 : pk_chosen->out_of < 0 ? 1 : -1;
}

static double pk_read_42(int status) {
    if (status == 43)
        return PK_FROM_PARTIAL >= PK_ON_REJECTION && PK_TO_PARTIAL != PK_WHOLE &&
                       pk_chosen->out_of > 0 && pk_take(PK_SCORE)
                   ? pk_share_of_points(pk_number(pk_text))
                   : 0;
    if (status != 42) return -1;
    if (PK_FROM_PARTIAL == PK_ON_REJECTION || PK_FROM_PARTIAL == PK_WHOLE) return 1;
    if (pk_take(PK_MULTIPLIER)) return pk_number(pk_text);
    return pk_take(PK_SCORE) ? pk_share_of_points(pk_number(pk_text)) : 1;
}

/* What follows `words` at the start of a line of the message, or 0. */
static const char *pk_after(const char *words) {
    const char *line = pk_text;
    while (line && !pk_starts(line, words)) {
        line = __builtin_strchr(line, '\n');
        if (line) line++;
    }
    return line ? line + __builtin_strlen(words) : 0;
}

static double pk_read_testlib(int status) {
    const char *points = pk_after("points "), *fraction = pk_after("partial ");
    const char *slash = fraction ? __builtin_strchr(fraction, '/') : 0;
    if (pk_starts(pk_text, "partially correct (")) {
        const double part = pk_number(pk_after("partially correct ("));
        return PK_FROM_PARTIAL == PK_SHARE_OR_PER_CENT ? pk_share_of_points(part) : part / 100;
    }
    if (PK_FROM_REPLY == PK_BY_WORDS) {
        if (pk_starts(pk_text, "points ")) return pk_share_of_points(pk_number(points));
        if (pk_starts(pk_text, "FAIL") || (status && !*pk_text)) return -1;
        return pk_starts(pk_text, "ok ");
    }
    if (status == 7 && PK_FROM_PARTIAL == PK_FRACTION)
        return slash && pk_number(slash + 1) > 0 ? pk_number(fraction) / pk_number(slash + 1) : -1;
    if (status == 7) return points ? pk_share_of_points(pk_number(points)) : -1;
    return status == 0 ? 1 : status == 1 || status == 2 || status == 4 || status == 8 ? 0 : -1;
}

/* For a program that is told them, even where the test is worth nothing. */
static double pk_full_points(void) { return pk_chosen->out_of > 0 ? pk_chosen->out_of : 100; }

/* Leaves its message in pk_text. */
static double pk_read_reply(int status) {
    double share = status == 0 ? 1 : status <= PK_FROM_MOST_REJECTION ? 0 : -1;
    if (PK_FROM_REPLY == PK_BY_42) share = pk_read_42(status);
    if (PK_FROM_REPLY == PK_BY_SHARE)
        share = share < 0                        ? -1
                : pk_take(PK_PRINTED)            ? pk_share_of_points(pk_number(pk_text))
                : PK_FROM_PARTIAL == PK_PER_CENT ? 0
                                                 : -1;
    if (PK_FROM_REPLY == PK_BY_POINTS_FILE)
        share = share < 0           ? -1
                : pk_take(PK_SCORE) ? (double)(long)pk_number(pk_text) / pk_full_points()
                                    : 0;
    pk_take(PK_MESSAGE);
    if (PK_FROM_REPLY == PK_BY_TESTLIB || PK_FROM_REPLY == PK_BY_WORDS)
        share = pk_read_testlib(status);
    if (PK_FROM_FLOORS && share > 0 && share < 1 && pk_chosen->out_of > 0)
        share = (double)(long)(share * pk_chosen->out_of) / pk_chosen->out_of;
    if (share > 1) share = share < 1 + 1e-9 ? 1 : -1;
    return PK_TO_PARTIAL == PK_WHOLE && share > 0 && share < 1 ? 0 : share;
}

/* ---- The judge's reply */

/* One short line, in which a judge finds no command such as score(5). */
static void pk_tidy_message(void) {
    int i;
    for (i = 0; pk_text[i] && pk_text[i] != '\n' && i < PK_MOST_MESSAGE; i++) {
        if (pk_text[i] < ' ' || pk_text[i] > '~') pk_text[i] = '?';
        if (pk_text[i] == '(' || pk_text[i] == ')') pk_text[i] = pk_text[i] == '(' ? '[' : ']';
    }
    pk_text[i] = 0;
}

static int pk_reply_42(double share) {
    const int is_rejected =
        share == 0 || ((PK_TO_PARTIAL == PK_ON_REJECTION || PK_TO_IS_CONVERTED) && share < 1);
    pk_dprintf(pk_open_feedback("judgemessage.txt"), "%s\n", pk_text);
    if (share > 0 ? PK_TO_PARTIAL == PK_POINTS || PK_TO_PARTIAL == PK_EITHER_WAY || is_rejected
                  : share == 0 && PK_TO_PARTIAL == PK_EITHER_WAY)
        pk_dprintf(pk_open_feedback("score.txt"), "%.12g\n", share * pk_chosen->worth);
    if (PK_TO_PARTIAL == PK_SHARE && share > 0 && share < 1)
        pk_dprintf(pk_open_feedback("score_multiplier.txt"), "%.12g\n", share);
    return share < 0 ? 1 : is_rejected ? 43 : 42;
}

/* The contestant reads the message there, and the program's own may tell the answer. */
static int pk_reply_share(double share) {
    const char *word = share == 1 ? "success" : share > 0 ? "partial" : "wrong";
    if (share < 0) return pk_dprintf(pk_errors, "%s\n", pk_text), 1;
    pk_dprintf(pk_out, "%.12g\n", share);
    pk_dprintf(pk_errors, "translate:%s\n", word);
    return 0;
}

static int pk_reply_testlib(double share) {
    if (share > 0 && share < 1) {
        if (PK_TO_PARTIAL == PK_FRACTION)
            pk_dprintf(pk_errors, "partial %.0f/1000000000000\n", share * 1e12);
        else
            pk_dprintf(pk_errors, "points %.12g %s\n",
                       PK_TO_PARTIAL == PK_POINTS ? share * pk_chosen->worth : share, pk_text);
        return 7;
    }
    pk_dprintf(pk_errors, "%s %s\n",
               share < 0   ? "FAIL"
               : share > 0 ? "ok"
                           : "wrong answer",
               pk_text);
    return share < 0 ? 3 : share > 0 ? 0 : 1;
}

static void pk_answer(double share) {
    char rest[PK_PAGE];
    pk_tidy_message();
    if (*pk_copy) pk_unlink(pk_copy);
    /* Such a judge kills a submission that outlives its interactor, and calls it wrong. */
    while (share > 0 && pk_heard >= 0 && pk_read(pk_heard, rest, sizeof rest) > 0) continue;
    pk_quit(pk_reply == PK_BY_42      ? pk_reply_42(share)
            : pk_reply == PK_BY_SHARE ? pk_reply_share(share)
                                      : pk_reply_testlib(share));
}

static void pk_give_up(const char *message) {
    pk_snprintf(pk_text, sizeof pk_text, "%s", message);
    pk_answer(-1);
}

/* It is registered first, so it runs after every static destructor and sees the last status. */
static void pk_end(int status, void *unused) {
    double share;
    (void)unused;
    pk_fflush(0);
    if (PK_ROLE != PK_VALIDATOR) {
        share = pk_read_reply(status);
        pk_answer(share > 0 && pk_end_pass() ? 1 : share);
    }
    if (status == (PK_FROM_REPLY == PK_BY_42 ? 42 : 0)) pk_quit(pk_reply == PK_BY_42 ? 42 : 0);
    pk_quit(pk_reply == PK_BY_42 ? 43 : 3);
}

/* ---- The program's arguments */

static char *pk_operand(char letter) {
    const char *place = __builtin_strchr(pk_operands, letter);
    if (PK_TO_ROLE == PK_MANAGER && letter == 'i') return (char *)"input.txt";
    return place ? pk_argv[1 + (place - pk_operands)] : 0;
}

/* By the number and the CRC-32 of its bytes, but for white space, which some judges even out. */
static void pk_choose_by_input(const char *input) {
    const int file = pk_open(input, 0);
    unsigned long long hash = 0;
    unsigned table[256], crc = ~0U;
    unsigned long k;
    long length, i;
    for (k = 0; k < 256; k++)
        for (table[k] = (unsigned)k, i = 0; i < 8; i++)
            table[k] = table[k] >> 1 ^ (table[k] & 1 ? 0xEDB88320U : 0);
    while ((length = pk_read(file, pk_text, sizeof pk_text)) > 0)
        for (i = 0; i < length; i++)
            if ((unsigned char)pk_text[i] > ' ')
                hash++, crc = table[(crc ^ (unsigned char)pk_text[i]) & 255] ^ crc >> 8;
    hash = hash << 32 | ~crc;
    pk_close(file);
    for (k = 0; k < sizeof pk_inputs / sizeof *pk_inputs; k++)
        if (pk_inputs[k].hash == hash)
            return (void)(pk_chosen = pk_settings + pk_inputs[k].setting);
    pk_give_up("this input was not in the problem when it was packaged");
}

static void pk_choose_setting(int argc) {
    const int settings = (int)(sizeof pk_settings / sizeof *pk_settings);
    const char *const last = pk_argv[argc - 1];
    if (PK_IS_TOLD_SETTING) {
        const int told = argc > (int)__builtin_strlen(pk_operands) + 1
                             ? (int)pk_number(last + __builtin_strcspn(last, "0123456789"))
                             : -1;
        if (told < 0 || told >= settings) pk_give_up("the test's group does not name a setting");
        pk_chosen = pk_settings + told;
    } else if (settings > 1) {
        pk_choose_by_input(pk_operand('i'));
    }
}

/* Takes over `file`. */
static void pk_replace(int stream, int file) {
    pk_dup2(file, stream);
    if (file != stream) pk_close(file);
}

static char *pk_copy_output(void) {
    const int file = pk_open_feedback(PK_COPY);
    long length;
    pk_snprintf(pk_copy, sizeof pk_copy, "%s", pk_path);
    while ((length = pk_read(0, pk_text, sizeof pk_text)) > 0)
        if (pk_write(file, pk_text, (unsigned long)length) != length)
            pk_give_up("cannot copy the output");
    pk_close(file);
    return pk_copy;
}

/* Where an interactor leaves what a checker is to read. */
static char *pk_new_output(void) {
    if (PK_TO_GIVES_NO_FILE) return pk_add_memory()->name;
    if (PK_TO_ROLE == PK_MANAGER) return (char *)"output.txt";
    if (pk_operand('o')) return pk_operand('o');
    pk_close(pk_open_feedback(PK_COPY));
    return __builtin_strcpy(pk_copy, pk_path);
}

/* For a checker in an interactor's place: gives the submission the input, and keeps its output. */
static char *pk_relay(void) {
    enum { READABLE = 1, WRITABLE = 4 };
    char *const output = pk_new_output();
    const int kept = pk_open_as(output, "w");
    const int input = pk_open(pk_operand('i'), 0);
    struct {
        int file;
        short wanted, seen;
    } sides[2] = {{0, READABLE, 0}, {1, WRITABLE, 0}};
    long length = 1;
    while (length > 0 && pk_poll(sides, 2, -1) > 0) {
        const long part = sides[1].seen ? pk_read(input, pk_text, PK_PAGE) : 0;
        if (sides[1].seen && (part <= 0 || pk_write(1, pk_text, (unsigned long)part) != part))
            pk_replace(1, pk_open("/dev/null", PK_WRITE)), sides[1].file = -1;
        if (sides[0].seen && (length = pk_read(0, pk_text, sizeof pk_text)) > 0 &&
            pk_write(kept, pk_text, (unsigned long)length) != length)
            pk_give_up("cannot keep the output");
    }
    pk_close(kept);
    return output;
}

/* Whether what the program now writes is the input of a second pass. */
static int pk_writes_next_input(void) {
    return PK_HAS_PASSES && (int)PK_FROM_PASSES >= (int)PK_BY_OUTPUT && pk_pass == 1;
}

static char *pk_file_for(char letter) {
    static char next[sizeof pk_path];
    static char points[32];
    if (letter == 'f') return pk_folder;
    if (letter == 'p') return pk_snprintf(points, sizeof points, "%.12g", pk_full_points()), points;
    if (letter == 's' || letter == 'm') return (char *)(letter == 's' ? "/score.txt" : "/message");
    if (letter == 'a' && PK_HOLDS_ANSWERS)
        return pk_chosen->answer ? pk_lend_bytes(pk_chosen->answer, pk_chosen->answer_size)
                                 : pk_operand('i');
    if (letter != 'o') return pk_operand(letter) ? pk_operand(letter) : (char *)"/dev/null";
    if (pk_role == PK_CHECKER) return pk_output ? pk_output : pk_copy_output();
    if (pk_writes_next_input()) return __builtin_strcpy(next, pk_own_path("nextpass.in"));
    if (PK_HAS_CHECKER) return pk_output = pk_new_output();
    return pk_operand('o') ? pk_operand('o') : (char *)"/dev/null";
}

static void pk_add_words(const char *letters) {
    int i;
    if (*PK_FROM_OUTPUT) {
        pk_add_lent(PK_FROM_INPUT, pk_open_any(pk_file_for('i'), 0), -1);
        pk_add_lent(PK_FROM_ANSWER, pk_open_any(pk_file_for('a'), 0), -1);
        pk_add_lent(PK_FROM_OUTPUT, pk_open_any(pk_file_for('o'), 0), -1);
    }
    for (; *letters; letters++) pk_words[pk_count++] = pk_file_for(*letters);
    for (i = 0; pk_chosen->flags[i]; i++) pk_words[pk_count++] = (char *)pk_chosen->flags[i];
    pk_words[pk_count] = 0;
}

/* ---- Its streams */

/* One judge names pipes that must be opened in this order. Another names descriptors. */
static int pk_open_pipe(const char *name, int flags) {
    static const char open_already[] = "/proc/self/fd/";
    return pk_starts(name, open_already) ? (int)pk_number(name + sizeof open_already - 1)
                                         : pk_open(name, flags);
}

/* Older managers use the two pipes the other way round, so either name will do for either. */
static void pk_lend_pipes(const char *from, const char *to, int to_read, int to_write) {
    pk_words[pk_count] = pk_add_lent(from, to_read, to_write)->name;
    pk_words[pk_count + 1] = pk_add_lent(to, to_read, to_write)->name;
    pk_lents[pk_lent_count - 2].is_handed_over = pk_lents[pk_lent_count - 1].is_handed_over = 1;
    pk_count += 2;
}

static void pk_join_processes(int argc) {
    int i;
    for (i = 1; PK_TO_NAMES_PIPES && i < argc; i++) pk_words[pk_count++] = pk_argv[i];
    for (i = 1; !PK_TO_NAMES_PIPES && i + 1 < argc; i += 2) {
        const int to_write = pk_open_pipe(pk_argv[i + 1], PK_WRITE);
        const int to_read = pk_open_pipe(pk_argv[i], 0);
        if (PK_ROLE == PK_MANAGER) pk_lend_pipes(pk_argv[i], pk_argv[i + 1], to_read, to_write);
        else pk_replace(0, to_read), pk_replace(1, to_write);
    }
}

static void pk_connect_manager(void) {
    const int nothing = pk_open("/dev/null", PK_UPDATE);
    if (PK_TO_ROLE == PK_INTERACTOR) {
        pk_lend_pipes("from_process", "to_process", pk_dup(0), pk_dup(1));
        pk_replace(0, pk_open(pk_operand('i'), 0));
    }
    pk_add_lent("input.txt", pk_dup(0), -1);
    pk_add_lent("output.txt", nothing, nothing);
    pk_dup2(pk_pipes[PK_PRINTED][1], 1);
}

static void pk_connect_checker(void) {
    if (pk_output && !__builtin_strchr(PK_FROM_CHECKER_OPERANDS, 'o'))
        pk_replace(0, pk_open_any(pk_output, 0));
    pk_replace(1, pk_writes_next_input()
                      ? pk_open(pk_own_path("nextpass.in"), PK_WRITE | PK_CREATE, 0644)
                  : PK_FROM_REPLY == PK_BY_SHARE ? pk_dup(pk_pipes[PK_PRINTED][1])
                                                 : pk_open("/dev/null", PK_WRITE));
}

/* The tools that convert a Polygon package leave its checker alone, and compile it with a testlib.h
 * that speaks their judge's protocol. This one does not use theirs, so it must notice by itself. */
static void pk_notice_converter(int argc) {
    const char *last = pk_argv[argc > 3 ? 3 : 0];
    const int folder = pk_open((pk_snprintf(pk_path, sizeof pk_path, "%s/.", last), pk_path), 0);
    if (folder >= 0) pk_operands = "iaf", pk_reply = PK_BY_42;
#ifdef CMS
    pk_operands = "iao", pk_reply = PK_BY_SHARE;
#undef CMS
#endif
}

/* A copy of an interactor's output would hide from the submission that the program has closed it.
 */
static void pk_connect(int argc) {
    int i;
    pk_out = PK_TO_ROLE == PK_INTERACTOR ? -1 : pk_dup(1), pk_errors = pk_dup(2);
    if (argc <= (int)__builtin_strlen(pk_operands))
        pk_reply = PK_BY_STATUS, pk_give_up("too few arguments");
    if (pk_operand('f')) pk_feedback = pk_operand('f');
    if (PK_TO_ROLE != PK_CHECKER) pk_signal(PK_SIGPIPE, (void *)1);
    if (PK_TO_ROLE == PK_MANAGER) pk_join_processes(argc);
    if (PK_TO_ROLE == PK_INTERACTOR && PK_TO_ENDS_SUBMISSION) pk_heard = pk_dup(0);
    pk_choose_setting(argc);
    pk_begin_pass();
    for (i = 0; i < 2 * PK_PIPES; i++) {
        if (i % 2 == 0) pk_pipe(pk_pipes[i / 2]);
        pk_fcntl(pk_pipes[i / 2][i % 2], PK_SET_FLAGS, PK_NO_WAIT);
    }
    pk_dup2(pk_pipes[PK_MESSAGE][1], 2);
    if (PK_HAS_PASSES && (int)PK_FROM_PASSES == (int)PK_BY_OUTPUT && pk_pass > 1)
        pk_role = PK_CHECKER;
    if (pk_role == PK_CHECKER) {
        pk_output = PK_RELAYS ? pk_relay() : pk_operand('o');
        pk_connect_checker();
    }
    if (pk_role == PK_MANAGER) pk_connect_manager();
    if (pk_role == PK_INTERACTOR && PK_FROM_IS_UNBUFFERED) pk_setbuf(pk_stdout, 0);
}

__attribute__((constructor(101))) static void pk_begin(int argc, char **argv) {
    int i;
    pk_argv = argv, pk_words[pk_count++] = argv[0];
    if (PK_TO_IS_CONVERTED) pk_notice_converter(argc);
    if (PK_ROLE != PK_VALIDATOR) pk_connect(argc);
    for (i = 1; PK_ROLE == PK_VALIDATOR && PK_IS_TOLD_SETTING && i < argc && i < PK_MOST_WORDS; i++)
        pk_words[pk_count++] = argv[i];
    pk_add_words(pk_role == PK_CHECKER ? PK_FROM_CHECKER_OPERANDS : PK_FROM_OPERANDS);
    pk_on_exit(pk_end, 0);
}

/* ---- Running it */

/* Readies the checker that follows the interactor. A pipe that the interactor has not closed would
 * have no end, so its bytes move to another. One that takes no more may have lost some. */
static void pk_turn_to_checker(void) {
    static char bytes[PK_HAS_CHECKER && PK_TO_GIVES_NO_FILE ? PK_MOST_PIPED : 1];
    pk_fflush(0);
    while (pk_take(PK_MESSAGE)) continue;
    if (sizeof bytes > 1 && pk_output) {
        if (pk_write(pk_open_any(pk_output, PK_WRITE), pk_text, PK_PAGE) != PK_PAGE)
            pk_give_up("what the interactor wrote is too long to keep in memory");
        pk_output =
            pk_lend_bytes(bytes, pk_read(pk_open_any(pk_output, 0), bytes, sizeof bytes) - PK_PAGE);
    }
    if (!pk_output) pk_output = (char *)"/dev/null";
    if (sizeof bytes == 1) pk_close(pk_open_as(pk_output, "a"));
    pk_role = PK_CHECKER, pk_count = 1;
    pk_connect_checker();
    pk_add_words(PK_FROM_CHECKER_OPERANDS);
}

/* The program has ended with this status, or wants to. */
static void pk_finish(int status) {
    if (PK_HAS_CHECKER && pk_role == PK_INTERACTOR && status == 0 && !pk_writes_next_input())
        status = pk_run_checker();
    pk_exit(status);
}

static void pk_run(void) {
    (void)pk_turn_to_checker;
    pk_finish(pk_role == (int)PK_ROLE ? pk_main(pk_count, pk_words) : pk_run_checker());
}

/* The last line starts the program, once its own globals have been made. Its main keeps its name,
 * since only a function of that name may end without a return. */
#ifdef __cplusplus
struct pk_starter {
    pk_starter() { pk_run(); }
};
#define PK_START static pk_starter pk_start;
#else
#define PK_START                                                                                   \
    __attribute__((constructor)) static void pk_start(void) { pk_run(); }
#endif
