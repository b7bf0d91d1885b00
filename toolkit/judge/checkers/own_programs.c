#include "toolkit/judge/checkers/own_programs.h"

#include "toolkit/judge/checkers/text_evidence.h"
#include "toolkit/problem/problem.h"

typedef struct {
    Checker base;
    OwnPrograms programs;
} OwnChecker;

/* ---- Calling */

static CheckerInvocation invoke(CheckerStyle style, bool is_interactor, const TestData *test,
                                GBytes *output) {
    const CheckerConvention *convention = style.convention;
    g_auto(GStrv) stated = style.operands ? g_strsplit(style.operands, "\n", -1) : NULL;
    const char *const *operands = stated          ? (const char *const *)stated
                                  : is_interactor ? convention->interactor_operands
                                                  : convention->checker_operands;
    RunInputs inputs = {
        .files = {{CALL_INPUT, .bytes = test->input}, {CALL_ANSWER, .bytes = test->answer}},
        .copies = test->checker_files,
        .wants_files = true};
    LentFile *next = &inputs.files[2];
    if (g_strv_contains(operands, CALL_FEEDBACK)) *next++ = (LentFile){.name = CALL_FEEDBACK};
    if (is_interactor || !g_strv_contains(operands, CALL_OUTPUT)) inputs.input = output;
    else *next = (LentFile){CALL_OUTPUT, .bytes = output};
    if (convention->fixed_names.output) {
        inputs.files[0].name = convention->fixed_names.input;
        inputs.files[1].name = convention->fixed_names.answer;
        *next = (LentFile){convention->fixed_names.output, .bytes = output};
    }
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    const ScoreText points = score_text(test->points);
    for (; *operands; operands++)
        g_strv_builder_add(words, g_str_equal(*operands, CALL_POINTS) ? points.text : *operands);
    if (test->flags) g_strv_builder_addv(words, (const char **)test->flags);
    GStrv arguments = g_strv_builder_end(words);
    inputs.arguments = (const char *const *)arguments;
    if (convention->pass_variable && test->pass)
        g_snprintf(inputs.variable, sizeof inputs.variable, "%s=%d", convention->pass_variable,
                   test->pass);
    return (CheckerInvocation){inputs, arguments};
}

CheckerInvocation own_interactor_invocation(const OwnPrograms *programs, const TestData *test) {
    return invoke(programs->style, true, test, NULL);
}

void checker_invocation_clear(CheckerInvocation *invocation) {
    g_clear_pointer(&invocation->arguments, g_strfreev);
}

static bool call(const OwnPrograms *programs, Executable *program, const TestData *test,
                 GBytes *output, Run *run, GError **error) {
    g_auto(CheckerInvocation) invocation =
        invoke(programs->style, program != programs->checker, test, output);
    return execute(program, &invocation.inputs, run, error);
}

/* ---- Crashes, and words that are only quoted */

/* Most runtimes exit with 1 or 2 after an error that nothing caught, which most conventions take
 * for a rejection. After one in another thread, they exit with 0. */
#define THREAD_CRASH "Exception in thread |thread '.*' .*panicked at"
#define PYTHON_TRACE "Traceback \\(most recent call last\\):\\n[ |]+File "
#define GO_TRACE "goroutine \\d+ \\[[\\w ,()]+\\]:"
#define PASCAL_TRACE "Runtime error \\d+ at \\$|An unhandled exception occurred at \\$"
#define CRASH THREAD_CRASH "|" PYTHON_TRACE "|" GO_TRACE "|" PASCAL_TRACE
/* A main function that returned an error of the library's. */
#define RUST_CRASH THREAD_CRASH "|^Error: [A-Z]\\w+ \\{"
/* All that Python may print where a script starts it, and so no guard is around it. */
#define BARE_EXCEPTION                                                                             \
    "^(Name|Type|Value|Index|Key|Attribute|Assertion|ZeroDivision|Recursion|EOF|Syntax|"           \
    "Indentation|FileNotFound)Error\\b"

/* All that can decide a verdict from standard error, whatever the exit code. */
#define TELLING_WORDS CRASH "|" RUST_CRASH "|" BARE_EXCEPTION "|partially correct \\("

static bool has_words(const char *words, const char *text) {
    return *text && g_regex_match_simple(words, text, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

static bool is_marked_crash(const Executable *program, const Run *run) {
    return g_str_equal(executable_language(program), "python3") && run->end == RUN_EXITED &&
           run->code == PYTHON_CRASH_CODE;
}

static bool has_crashed(const Executable *program, const Run *run) {
    if (run->end != RUN_EXITED || is_marked_crash(program, run)) return true;
    enum { RUST_PANIC = 101 };
    const char *language = executable_language(program);
    if (g_str_equal(language, "rust"))
        return run->code == RUST_PANIC || has_words(RUST_CRASH, run->errors);
    if (g_str_equal(language, "c") || g_str_equal(language, "cpp") || run->code > 2) return false;
    if (run->code == 0) return has_words(THREAD_CRASH, run->errors);
    return has_words(g_str_equal(language, "python3") ? CRASH : CRASH "|" BARE_EXCEPTION,
                     run->errors);
}

/* Changes the case of the first letter of each telling phrase. False if there is none. */
static bool disarm(char *text, size_t length) {
    g_autoptr(GRegex) words = g_regex_new(TELLING_WORDS, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    const bool has_any = g_regex_match_full(words, text, (gssize)length, 0, 0, &match, NULL);
    for (int start = 0; g_match_info_matches(match); g_match_info_next(match, NULL))
        if (g_match_info_fetch_pos(match, 0, &start, NULL))
            text[start] = g_ascii_isupper(text[start]) ? g_ascii_tolower(text[start])
                                                       : g_ascii_toupper(text[start]);
    return has_any;
}

/* If such words are in the output too, the checker is asked about an output without them. Words
 * that it then leaves out were quoted, and must count for nothing. */
static void disarm_quotes(const OwnPrograms *programs, Executable *program, const TestData *test,
                          GBytes *output, Run *run) {
    const size_t length = g_bytes_get_size(output);
    if (length == 0 || !has_words(TELLING_WORDS, run->errors)) return;
    char *text = g_memdup2(bytes_start(output), length);
    g_autoptr(GBytes) harmless = g_bytes_new_take(text, length);
    g_auto(Run) again = {0};
    if (disarm(text, length) && call(programs, program, test, harmless, &again, NULL) &&
        !has_words(TELLING_WORDS, again.errors))
        disarm(run->errors, strlen(run->errors));
}

/* ---- Rulings */

static char *message_of(const Run *run) {
    static const char *const files[] = {CALL_FEEDBACK "judgeerror.txt",
                                        CALL_FEEDBACK "judgemessage.txt",
                                        CALL_FEEDBACK "teammessage.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *text = reply_text(file_set_find(run->made, files[i]));
        if (*text) return g_steal_pointer(&text);
    }
    return g_strstrip(g_strdup(run->errors));
}

/* The guard's own line comes last. */
static Ruling ruling_on_exception(const Executable *program, const Run *run) {
    g_autofree char *errors = g_strchomp(g_strdup(run->errors));
    const char *line = strrchr(errors, '\n');
    return ruling_of(VERDICT_JE, "%s failed: %s", executable_role(program),
                     line ? line + 1 : errors);
}

/* A checker for CMS exits with 0 whatever it thinks, so no probe is sure to find it out. */
static bool prints_less_than_full(const Run *run) {
    g_autofree char *text = reply_text(run->output);
    return g_regex_match_simple("^0(\\.\\d*)?\\z", text, G_REGEX_RAW, 0);
}

/* Nobody said how to call it, so a reply that does not fit may be our mistake. */
static Ruling doubt_the_guess(const CheckerReply *reply, Ruling ruling) {
    if (ruling.verdict == VERDICT_AC && prints_less_than_full(reply->run))
        ruling = ruling_of(VERDICT_JE, "%s accepted the output, but printed a score below 1",
                           reply->role);
    if (ruling.verdict != VERDICT_JE) return ruling;
    return ruling_of(VERDICT_JE, "%.160s (called in %s's way; see --checker-style)", ruling.message,
                     reply->style.convention->name);
}

Ruling own_program_ruling(const OwnPrograms *programs, const Executable *program,
                          const TestData *test, const Run *run) {
    if (is_marked_crash(program, run)) return ruling_on_exception(program, run);
    g_autofree char *said = message_of(run);
    const CheckerReply reply = {programs->style, executable_role(program), test, run, said};
    if (has_crashed(program, run)) return reply_fails(&reply);
    const Ruling ruling = programs->style.convention->read_reply(&reply);
    return programs->style.is_guessed && program == programs->checker
               ? doubt_the_guess(&reply, ruling)
               : ruling;
}

static Ruling rule(const OwnPrograms *programs, Executable *program, const TestData *test,
                   GBytes *output, Run *reply) {
    g_autoptr(GError) error = NULL;
    if (!call(programs, program, test, output, reply, &error))
        return ruling_of(VERDICT_JE, "%s", error->message);
    disarm_quotes(programs, program, test, output, reply);
    return own_program_ruling(programs, program, test, reply);
}

Ruling own_checker_call(const OwnPrograms *programs, const TestData *test, GBytes *output,
                        Run *reply) {
    return rule(programs, programs->checker, test, output, reply);
}

Ruling own_checker_follow(const OwnPrograms *programs, const TestData *test, const Run *interactor,
                          Ruling ruling, Run *reply) {
    if (!programs->checker || ruling.verdict != VERDICT_AC || ruling.award.kind != AWARD_FULL)
        return ruling;
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    GBytes *written = file_set_find(interactor->made, CALL_OUTPUT);
    return own_checker_call(programs, test, written ? written : nothing, reply);
}

/* ---- As a Checker */

static Ruling check(const Checker *checker, const TestData *test, GBytes *output) {
    const OwnPrograms *programs = checker_own_programs(checker);
    if (programs->manager)
        return ruling_of(VERDICT_JE, "a manager rules on a running program, and not on an output");
    g_auto(Run) reply = {0}, interactor = {0};
    if (!programs->interactor) return own_checker_call(programs, test, output, &reply);
    const Ruling ruling = rule(programs, programs->interactor, test, output, &interactor);
    return own_checker_follow(programs, test, &interactor, ruling, &reply);
}

static json_t *evidence(const Checker *checker, const Failure *failure) {
    const OwnPrograms *programs = checker_own_programs(checker);
    const ComparisonRules rules = {.minds_case = true};
    return text_evidence(failure, programs->interactor || programs->manager ? NULL : &rules, false);
}

static void clear(Checker *checker) {
    const OwnPrograms *programs = checker_own_programs(checker);
    executable_unref(programs->checker);
    executable_unref(programs->interactor);
    executable_unref(programs->manager);
}

static const CheckerKind kind = {.check = check, .evidence = evidence, .clear = clear};

const OwnPrograms *checker_own_programs(const Checker *checker) {
    return checker->kind == &kind ? &((const OwnChecker *)checker)->programs : NULL;
}

static Digest digest_of_call(CheckerStyle style, const Executable *program, int part) {
    const CheckerConvention *convention = style.convention;
    GChecksum *sum = digest_start();
    digest_add_text(sum, executable_digest(program).hex);
    digest_add_number(sum, part);
    digest_add_text(sum, convention->stored_name ? convention->stored_name : convention->name);
    digest_add_number(sum, style.scores == SCORES_IN_SCORED_GROUPS ? SCORES_ALLOWED : style.scores);
    digest_add_number(sum, style.points);
    if (style.operands) digest_add_text(sum, style.operands);
    return digest_finish(sum);
}

/* Result files hold it, so it must stay the same for the same programs. */
static Digest digest_of(const OwnPrograms *programs) {
    enum { CHECKER, INTERACTOR, MANAGER };
    if (programs->manager) return digest_of_call(programs->style, programs->manager, MANAGER);
    const Digest checker = programs->checker
                               ? digest_of_call(programs->style, programs->checker, CHECKER)
                               : (Digest){""};
    if (!programs->interactor) return checker;
    GChecksum *sum = digest_start();
    digest_add_text(sum, digest_of_call(programs->style, programs->interactor, INTERACTOR).hex);
    digest_add_text(sum, checker.hex);
    return digest_finish(sum);
}

Checker *own_checker_new(OwnPrograms programs) {
    Executable *const all[] = {programs.checker, programs.interactor, programs.manager};
    g_assert(programs.style.convention && (all[0] || all[1] || all[2]));
    OwnChecker *self = (OwnChecker *)checker_new(&kind, sizeof *self, digest_of(&programs));
    self->programs = programs;
    GChecksum *sum = digest_start();
    digest_add_text(sum, self->base.digest.hex);
    digest_add_number(sum, programs.style.is_guessed);
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        if (all[i]) digest_add_text(sum, executable_cache_key(executable_ref(all[i])).hex);
    self->base.cache_key = digest_finish(sum);
    return &self->base;
}
