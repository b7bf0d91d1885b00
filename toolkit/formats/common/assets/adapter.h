/* pushkit put this before a program that was written for another judge, and one line after it. It
 * turns this judge's arguments into the program's own, calls its main, and turns its reply into
 * this judge's. The program's text is unchanged.
 *
 * It starts no process and writes no file that the judge did not ask for, since some judges forbid
 * both. It includes no header, so the program sees no new name but pk_*. It needs glibc, whose
 * reserved names it calls, since a program may have a read() of its own.
 *
 * The lines above say how each side calls a program. In PK_FROM_OPERANDS and PK_TO_OPERANDS, 'i' is
 * the input, 'o' the output, 'a' the answer and 'f' a folder for feedback. */
#ifdef __cplusplus
extern "C" {
#endif
int pk_main(int, char **) __asm__("main");
int pk_on_exit(void (*)(int, void *), void *) __asm__("on_exit");
int pk_open(const char *, int, ...) __asm__("__open");
int pk_close(int) __asm__("__close");
int pk_unlink(const char *) __asm__("remove");
int pk_fcntl(int, int, ...) __asm__("__fcntl");
int pk_dup2(int, int) __asm__("__dup2");
int pk_pipe(int *) __asm__("__pipe");
long pk_read(int, void *, unsigned long) __asm__("__read");
long pk_write(int, const void *, unsigned long) __asm__("__write");
int pk_dprintf(int, const char *, ...) __asm__("dprintf");
int pk_snprintf(char *, unsigned long, const char *, ...) __asm__("snprintf");
int pk_fflush(void *) __asm__("fflush");
void pk_setbuf(void *, char *) __asm__("setbuf");
void *pk_fdopen(int, const char *) __asm__("fdopen");
void *pk_fopen(const char *, const char *) __asm__("fopen");
void *pk_fopen64(const char *, const char *) __asm__("fopen64");
void *pk_signal(int, void *) __asm__("signal");
double pk_strtod(const char *, char **) __asm__("strtod");
void pk_exit(int) __asm__("exit");
void pk_quit(int) __asm__("_exit");
extern void *pk_stdout __asm__("stdout");
#ifdef __cplusplus
}
#endif

enum { PK_CHECKER, PK_INTERACTOR, PK_VALIDATOR };
enum { PK_BY_42, PK_BY_STATUS, PK_BY_TESTLIB, PK_BY_WORDS, PK_BY_SHARE };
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
enum { PK_WRITE = 01, PK_UPDATE = 02, PK_CREATE = 0100, PK_TRUNCATE = 01000, PK_APPEND = 02000 };
enum { PK_DUPLICATE = 0, PK_SET_FLAGS = 4 };
enum { PK_NO_WAIT = 04000, PK_SIGPIPE = 13, PK_MOST_WORDS = 64, PK_MOST_MESSAGE = 200 };
enum { PK_MESSAGE, PK_PRINTED, PK_SCORE, PK_MULTIPLIER, PK_PIPES };

/* What may differ from test to test. `out_of` is the program's full points, and `worth` the
 * judge's. */
static const struct pk_setting {
    double out_of, worth;
    const char *flags[PK_MOST_WORDS];
} pk_settings[] = {PK_SETTINGS};

/* Where there are several settings and the judge cannot pass one, a test is known by its input. */
static const struct {
    unsigned long long hash;
    int setting;
} pk_inputs[] = {PK_INPUTS};

static const struct pk_setting *pk_chosen = pk_settings;
static const char *pk_operands = PK_TO_OPERANDS, *pk_feedback;
static char *pk_words[PK_MOST_WORDS + 8], pk_text[65537], pk_path[4200], pk_copy[4200];
static int pk_reply = PK_TO_REPLY, pk_count, pk_out, pk_errors, pk_pipes[PK_PIPES][2];

static int pk_dup(int file) { return pk_fcntl(file, PK_DUPLICATE, 3); }

static int pk_starts(const char *text, const char *start) {
    return !__builtin_strncmp(text, start, __builtin_strlen(start));
}

#if PK_FROM_FEEDBACK
/* The program's folder for feedback is "/", and what it writes there goes to pipes. */
void *pk_fopen(const char *path, const char *mode) {
    const char *name = path + __builtin_strspn(path, "/.");
    const int access = __builtin_strchr(mode, '+') ? PK_UPDATE : *mode == 'r' ? 0 : PK_WRITE;
    const int making = *mode == 'r' ? 0 : PK_CREATE | (*mode == 'a' ? PK_APPEND : PK_TRUNCATE);
    int file;
    if (making && *path == '/' && !__builtin_strchr(name, '/')) {
        const int pipe = pk_starts(name, "score.txt")              ? PK_SCORE
                         : pk_starts(name, "score_multiplier.txt") ? PK_MULTIPLIER
                                                                   : PK_MESSAGE;
        return pk_fdopen(pk_dup(pk_pipes[pipe][1]), "w");
    }
    file = pk_open(path, access | making, 0666);
    return file < 0 ? 0 : pk_fdopen(file, mode);
}

void *pk_fopen64(const char *path, const char *mode) { return pk_fopen(path, mode); }
#endif

static int pk_open_feedback(const char *name) {
    pk_snprintf(pk_path, sizeof pk_path, "%s/%s", pk_feedback, name);
    return pk_open(pk_path, PK_WRITE | PK_CREATE | PK_TRUNCATE, 0644);
}

/* Into pk_text. Gives whether there was anything. */
static int pk_take(int pipe) {
    const long length = pk_read(pk_pipes[pipe][0], pk_text, sizeof pk_text - 1);
    pk_text[length > 0 ? length : 0] = 0;
    return length > 0;
}

/* ---- The program's reply, as a share of the test's points. Below 0, it is the jury's fault. */

static double pk_number(const char *text) {
    char *end;
    const double number = pk_strtod(text, &end);
    return end != text && number == number ? number : -1;
}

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

/* Leaves its message in pk_text. */
static double pk_read_reply(int status) {
    double share = status == 0 ? 1 : status <= PK_FROM_MOST_REJECTION ? 0 : -1;
    if (PK_FROM_REPLY == PK_BY_42) share = pk_read_42(status);
    if (PK_FROM_REPLY == PK_BY_SHARE)
        share = !status && pk_take(PK_PRINTED) ? pk_number(pk_text) : -1;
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
    const int is_rejected = share == 0 || (PK_TO_PARTIAL == PK_ON_REJECTION && share < 1);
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
    pk_tidy_message();
    if (*pk_copy) pk_unlink(pk_copy);
    pk_quit(pk_reply == PK_BY_42      ? pk_reply_42(share)
            : pk_reply == PK_BY_SHARE ? pk_reply_share(share)
                                      : pk_reply_testlib(share));
}

/* It is registered first, so it runs after every static destructor and sees the last status. */
static void pk_end(int status, void *unused) {
    (void)unused;
    pk_fflush(0);
    if (PK_ROLE != PK_VALIDATOR) pk_answer(pk_read_reply(status));
    if (status == (PK_FROM_REPLY == PK_BY_42 ? 42 : 0)) pk_quit(pk_reply == PK_BY_42 ? 42 : 0);
    pk_quit(pk_reply == PK_BY_42 ? 43 : 3);
}

/* ---- The program's arguments */

static char *pk_operand(char **argv, char letter) {
    const char *place = __builtin_strchr(pk_operands, letter);
    return place ? argv[1 + (place - pk_operands)] : 0;
}

static void pk_give_up(const char *message) {
    pk_snprintf(pk_text, sizeof pk_text, "%s", message);
    pk_answer(-1);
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

static char *pk_copy_output(void) {
    const int file = pk_open_feedback("pushkit.out");
    long length;
    pk_snprintf(pk_copy, sizeof pk_copy, "%s", pk_path);
    while ((length = pk_read(0, pk_text, sizeof pk_text)) > 0)
        if (pk_write(file, pk_text, (unsigned long)length) != length)
            pk_give_up("cannot copy the output");
    pk_close(file);
    return pk_copy;
}

static void pk_add_operands(char **argv) {
    char *const output = pk_operand(argv, 'o'), *const answer = pk_operand(argv, 'a');
    const char *letter;
    if (PK_ROLE == PK_CHECKER && output && !__builtin_strchr(PK_FROM_OPERANDS, 'o'))
        pk_dup2(pk_open(output, 0), 0);
    for (letter = PK_FROM_OPERANDS; *letter; letter++) {
        char *word = (char *)"/dev/null";
        if (*letter == 'i') word = pk_operand(argv, 'i');
        if (*letter == 'a' && answer) word = answer;
        if (*letter == 'f') word = (char *)"/";
        if (*letter == 'o' && (output || PK_ROLE == PK_CHECKER))
            word = output ? output : pk_copy_output();
        pk_words[pk_count++] = word;
    }
}

/* The tools that convert a Polygon package leave its checker alone, and compile it with a testlib.h
 * that speaks their judge's protocol. This one does not use theirs, so it must notice by itself. */
static void pk_notice_converter(int argc, char **argv) {
    const char *last = argv[argc > 3 ? 3 : 0];
    const int folder = pk_open((pk_snprintf(pk_path, sizeof pk_path, "%s/.", last), pk_path), 0);
    if (folder >= 0) pk_operands = "iaf", pk_reply = PK_BY_42;
#ifdef CMS
    pk_operands = "iao", pk_reply = PK_BY_SHARE;
#undef CMS
#endif
}

static void pk_connect(int argc, char **argv) {
    const int operands = (int)__builtin_strlen(pk_operands);
    const int settings = (int)(sizeof pk_settings / sizeof *pk_settings);
    int i;
    pk_out = pk_dup(1), pk_errors = pk_dup(2);
    if (argc <= operands) pk_reply = PK_BY_STATUS, pk_give_up("too few arguments");
    pk_feedback = pk_operand(argv, 'f');
    if (PK_IS_TOLD_SETTING) {
        i = argc > operands + 1
                ? (int)pk_number(argv[argc - 1] + __builtin_strcspn(argv[argc - 1], "0123456789"))
                : -1;
        if (i < 0 || i >= settings) pk_give_up("the test's group does not name a setting");
        pk_chosen = pk_settings + i;
    } else if (settings > 1) {
        pk_choose_by_input(pk_operand(argv, 'i'));
    }
    pk_add_operands(argv);
    for (i = 0; i < 2 * PK_PIPES; i++) {
        if (i % 2 == 0) pk_pipe(pk_pipes[i / 2]);
        pk_fcntl(pk_pipes[i / 2][i % 2], PK_SET_FLAGS, PK_NO_WAIT);
    }
    pk_dup2(pk_pipes[PK_MESSAGE][1], 2);
    if (PK_ROLE == PK_CHECKER) {
        pk_dup2(PK_FROM_REPLY == PK_BY_SHARE ? pk_pipes[PK_PRINTED][1]
                                             : pk_open("/dev/null", PK_WRITE),
                1);
        return;
    }
    /* A copy of the pipe would hide from the submission that the program has closed it. */
    pk_close(pk_out);
    pk_signal(PK_SIGPIPE, (void *)1);
    if (PK_FROM_IS_UNBUFFERED) pk_setbuf(pk_stdout, 0);
}

__attribute__((constructor(101))) static void pk_begin(int argc, char **argv) {
    int i;
    pk_words[pk_count++] = argv[0];
    if (PK_TO_IS_CONVERTED) pk_notice_converter(argc, argv);
    if (PK_ROLE != PK_VALIDATOR) pk_connect(argc, argv);
    for (i = 1; PK_ROLE == PK_VALIDATOR && PK_IS_TOLD_SETTING && i < argc && i < PK_MOST_WORDS; i++)
        pk_words[pk_count++] = argv[i];
    for (i = 0; pk_chosen->flags[i]; i++) pk_words[pk_count++] = (char *)pk_chosen->flags[i];
    pk_on_exit(pk_end, 0);
}

static void pk_run(void) { pk_exit(pk_main(pk_count, pk_words)); }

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
