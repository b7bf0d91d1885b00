/* What every package is held to, whatever its format, before anybody is judged on it. */
#include <inttypes.h>
#include <sys/stat.h>

#include "toolkit/formats/load_steps.h"

/* Generous where nothing is stated, so that no right program is failed by our guess. */
static const JudgeLimits assumed_limits = {2000, INT64_C(1024) * MEBIBYTE, (int64_t)64 * MEBIBYTE};

/* The most that problem.yaml takes, which is also what the sandbox is tested with. */
static const JudgeLimits greatest_limits = {600000, INT64_C(65536) * MEBIBYTE,
                                            (int64_t)1024 * MEBIBYTE};

/* ---- Limits */

/* 0 if it has none. */
static int64_t answer_size(const TestCase *test) {
    struct stat status;
    return test->answer_path && stat(test->answer_path, &status) == 0 ? status.st_size : 0;
}

static void assume_limits(Problem *problem) {
    JudgeLimits *limits = &problem->limits;
    if (!limits->time_ms && !problem->time_rule.is_derived) {
        limits->time_ms = assumed_limits.time_ms;
        checks_pass(problem->findings, "time limit", "%g s is assumed, since none is stated",
                    (double)limits->time_ms / 1000);
    }
    if (!limits->memory_bytes) {
        limits->memory_bytes = assumed_limits.memory_bytes;
        checks_pass(problem->findings, "memory limit",
                    "%" PRId64 " MiB is assumed, since none is stated",
                    limits->memory_bytes / MEBIBYTE);
    }
    if (limits->output_bytes) return;
    limits->output_bytes = assumed_limits.output_bytes;
    for (guint i = 0; i < problem->tests->len; i++)
        while (limits->output_bytes <
               MIN(2 * answer_size(problem_test(problem, i)), greatest_limits.output_bytes))
            limits->output_bytes *= 2;
}

static bool is_within_points(double points) { return ABS(points) <= PROBLEM_MAX_POINTS; }

static bool check_our_limits(const Problem *problem, GError **error) {
    const JudgeLimits limits = problem->limits;
    if (problem->groups->len > PROBLEM_MAX_GROUPS)
        return FAIL(error, STATUS_UNABLE, "there are more than %d groups", PROBLEM_MAX_GROUPS);
    if (limits.time_ms > greatest_limits.time_ms ||
        limits.memory_bytes > greatest_limits.memory_bytes ||
        limits.output_bytes > greatest_limits.output_bytes)
        return FAIL(
            error, STATUS_UNABLE,
            "a limit is past the most that pushkit takes: 600 s, 64 GiB of memory and 1 GiB "
            "of output");
    bool are_within = is_within_points(problem_max_score(problem));
    for (guint i = 0; i < problem->groups->len; i++)
        are_within = are_within && is_within_points(problem_group(problem, i)->points);
    return are_within ||
           FAIL(error, STATUS_UNABLE, "a group has more than %d points", PROBLEM_MAX_POINTS);
}

/* ---- Tests */

static void check_answer_sizes(Problem *problem) {
    for (guint i = 0; !problem->interactor.path && i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        if (answer_size(test) <= problem->limits.output_bytes) continue;
        problem_add_defect(
            problem, STATUS_JURY_FAULT, "output limit",
            "the answer of %s has %.3g MiB, which is over the output limit of %g MiB, "
            "so a right program would fail; raise that limit",
            test->name, (double)answer_size(test) / MEBIBYTE,
            (double)problem->limits.output_bytes / MEBIBYTE);
        return;
    }
}

/* Where links cannot be made, as on Windows, Git writes a file that holds the link's target. */
static bool is_target_of_link(const char *path, const char *bytes, size_t length) {
    const char *extension = strrchr(path, '.');
    if (length == 0 || length > PATH_MAX || memchr(bytes, '\n', length) || !extension) return false;
    g_autofree char *target = g_strndup(bytes, length), *folder = g_path_get_dirname(path);
    g_autofree char *whole = g_build_filename(folder, target, NULL);
    return g_str_has_suffix(target, extension) && g_file_test(whole, G_FILE_TEST_IS_REGULAR);
}

/* What makes right programs fail on a file that begins so, or NULL. */
static const char *fault_of_text(const char *path, GBytes *start, bool is_compared) {
    static const char pointer[] = "version https://git-lfs.github.com/spec/";
    const char *bytes = bytes_start(start);
    const size_t length = g_bytes_get_size(start);
    if (length >= 4 && text_is_utf16(bytes, 2) && text_is_utf16(bytes + 2, length - 2))
        return TEXT_UTF16_MESSAGE;
    if (is_compared && text_mark_length(bytes, length) > 0)
        return "it begins with a byte order mark, which no right output has; save it without one";
    if (length > strlen(pointer) && memcmp(bytes, pointer, strlen(pointer)) == 0)
        return "it is only a pointer of Git LFS; fetch the tests with `git lfs pull`";
    return is_target_of_link(path, bytes, length)
               ? "it is a link that was saved as text; check the problem out with links"
               : NULL;
}

/* What may make some of them fail, or NULL. */
static const char *oddity_of_text(GBytes *start, bool is_input) {
    const char *bytes = bytes_start(start);
    const size_t length = g_bytes_get_size(start);
    if (text_mark_length(bytes, length) > 0) return "a byte order mark";
    if (text_is_utf16(bytes, length)) return "the look of UTF-16";
    return is_input && !memchr(bytes, '\0', length) && memmem(bytes, length, "\r\n", 2)
               ? "CRLF line ends"
               : NULL;
}

/* Most judges give a program its test as it is, with all that an editor or Git did to it. The
 * readers of the others have made clean copies. */
static void check_text(Problem *problem) {
    enum { FIRST_BYTES = 4096 };
    g_autofree char *warning = NULL;
    for (guint i = 0; i < 2 * problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i / 2);
        const bool is_answer = i % 2;
        const char *path = is_answer ? test->answer_path : test->input_path;
        const char *part = is_answer ? "answer" : "input";
        g_autoptr(GBytes) start = path ? bytes_of_file(path, FIRST_BYTES, NULL) : NULL;
        if (!start) continue;
        const char *fault =
            fault_of_text(path, start, is_answer && !problem_has_own_checker(problem));
        if (fault) {
            problem_add_defect(problem, STATUS_UNABLE, "text of tests", "the %s of %s: %s", part,
                               test->name, fault);
            return;
        }
        const char *oddity = warning ? NULL : oddity_of_text(start, !is_answer);
        if (oddity) warning = g_strdup_printf("the %s of %s has %s", part, test->name, oddity);
    }
    if (warning)
        checks_warn(problem->findings, "text of tests",
                    "%s, and other tests may too; they are used as they are", warning);
}

/* ---- Programs and links */

static void check_headers(Problem *problem) {
    ProgramSource *const tools[] = {&problem->checker, &problem->interactor, &problem->scorer,
                                    &problem->task.manager.source};
    for (size_t i = 0; i < G_N_ELEMENTS(tools); i++) {
        if (testlib_supply(problem, tools[i])) continue;
        g_autofree char *name = g_path_get_basename(tools[i]->path), *advice = testlib_advice();
        problem_add_defect(problem, STATUS_UNABLE, "testlib.h", "%s: %s", name, advice);
    }
}

/* A reader has already refused those that it would have followed. */
static void check_other_links(const Reader *reader) {
    g_autoptr(GError) error = NULL;
    if (!checks_first_failure(reader->problem->findings) && !reader_check_links(reader, "", &error))
        checks_fail(reader->problem->findings, "links", "%s", error->message);
}

bool vet_package(Reader *reader, const LoadOptions *options, GError **error) {
    Problem *problem = reader->problem;
    assume_limits(problem);
    if (!options->needs_no_tests) {
        if (!problem->unsupported && !problem->defect) reader_require_secret_test(reader, NULL);
        check_answer_sizes(problem);
        check_text(problem);
    }
    check_headers(problem);
    check_other_links(reader);
    return check_our_limits(problem, error);
}
