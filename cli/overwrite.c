#include "cli/overwrite.h"

#include <sys/stat.h>

#include "toolkit/base/file_set.h"
#include "toolkit/base/file_tree.h"
#include "toolkit/base/text_file.h"
#include "toolkit/report/report_file.h"

/* Every signature lies well within this much of a file's start. */
enum { SIGNATURE_MOST_BYTES = 1 << 20 };

typedef struct {
    const char *name;      /* as a message says it */
    const char *signature; /* a pattern that the start of every such file matches */
} FileKind;

/* A key of each of results, standings, verify, audit, stress and a CLICS scoreboard. */
static const FileKind json_report = {
    "a JSON report",
    "^\\s*\\{.*\"(fingerprint|standings|subjects|survivors|search_ms|contest_time)\"\\s*:"};
static const FileKind junit_report = {"a JUnit report", "^(<\\?xml[^>]*>)?\\s*<testsuite"};
static const FileKind csv_report = {
    "a CSV report",
    "^\"?(path\\W+contestant\\W+problem\\W+language\\W+verdict|rank\\W+contestant)"};
static const FileKind page = {"a page of pushkit's", "^<!DOCTYPE html>.*pushkit"};
static const FileKind package = {"a package", "^(PK\\x03\\x04|<\\?xml.*<fps\\b)"};
static const FileKind mazes = {"a file of mazes", "^\\s*\\d+ \\d+\\s+([#.SBT]+\\s|[0-4]\\s)"};
static const FileKind statement = {"a statement that pushkit wrote", "^%PDF-|Written by pushkit"};

typedef struct {
    const char *option;  /* its long name */
    const char *command; /* NULL for any */
    const FileKind *kind;
} OutputOption;

static const OutputOption output_options[] = {
    {"json", NULL, &json_report},   {"scoreboard", NULL, &json_report},
    {"junit", NULL, &junit_report}, {"csv", NULL, &csv_report},
    {"html", NULL, &page},          {"output", "package", &package},
    {"output", "search", &mazes},   {"output", "statement", &statement},
};

/* NULL unless the option writes a file and was given. */
static const FileKind *kind_written_by(const char *command, const GOptionEntry *option) {
    for (size_t i = 0; i < G_N_ELEMENTS(output_options); i++) {
        const OutputOption *row = &output_options[i];
        if (g_str_equal(row->option, option->long_name) &&
            (!row->command || g_str_equal(row->command, command)))
            return *(char **)option->arg_data ? row->kind : NULL;
    }
    return NULL;
}

static bool is_same_file(const char *path, const char *other_path) {
    struct stat one, other;
    return stat(path, &one) == 0 && stat(other_path, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

bool overwrite_check_input(const char *option, const char *path, const char *input,
                           GError **error) {
    if (!is_same_file(path, g_str_equal(input, "-") ? "/dev/stdin" : input) ||
        !report_file_is_replaced(path))
        return true;
    return FAIL(error, STATUS_UNABLE,
                "%s would overwrite %s, which this command reads; give %s another name", option,
                path, option);
}

static bool check_contents(const char *option, const char *path, const FileKind *kind,
                           GError **error) {
    if (!report_file_is_replaced(path) || !g_file_test(path, G_FILE_TEST_EXISTS)) return true;
    g_autoptr(GBytes) start = bytes_of_file(path, SIGNATURE_MOST_BYTES, error);
    if (!start) return false;
    const char *bytes = bytes_start(start);
    const size_t length = g_bytes_get_size(start), mark = text_mark_length(bytes, length);
    g_autoptr(GRegex) signature =
        g_regex_new(kind->signature, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    if (length == 0 ||
        g_regex_match_full(signature, bytes + mark, (gssize)(length - mark), 0, 0, NULL, NULL))
        return true;
    return FAIL(error, STATUS_UNABLE,
                "%s would overwrite %s, which is not %s; give %s another name, or remove the file",
                option, path, kind->name, option);
}

bool overwrite_check_page(const char *option, const char *path, GError **error) {
    return check_contents(option, path, &page, error);
}

static bool check_inputs(const char *option, const char *path, const char *const *inputs,
                         GError **error) {
    for (; inputs && *inputs; inputs++)
        if (!overwrite_check_input(option, path, *inputs, error)) return false;
    return true;
}

/* Links are followed, so two names of a file that is yet to be made count as one too. */
static bool is_one_place(const char *path, const char *other_path) {
    if (report_file_is_stdout(path)) return report_file_is_stdout(other_path);
    if (!report_file_is_replaced(path) || !report_file_is_replaced(other_path))
        return g_str_equal(path, other_path) && !g_str_equal(path, "/dev/null");
    g_autofree char *target = report_file_target(path), *other = report_file_target(other_path);
    return g_str_equal(target, other) || is_same_file(target, other);
}

static bool check_other_options(const char *command, const GOptionEntry *options,
                                const GOptionEntry *output, const char *flag, GError **error) {
    const char *path = *(char **)output->arg_data;
    for (const GOptionEntry *other = options; other->long_name; other++) {
        if (other->arg == G_OPTION_ARG_FILENAME_ARRAY &&
            !check_inputs(flag, path, *(const char *const **)other->arg_data, error))
            return false;
        const char *value = other->arg == G_OPTION_ARG_FILENAME ? *(char **)other->arg_data : NULL;
        if (!value || other == output) continue;
        if (kind_written_by(command, other)) {
            if (is_one_place(path, value))
                return FAIL(error, STATUS_UNABLE,
                            "%s and --%s both write to %s; give each its own file", flag,
                            other->long_name, value);
        } else if (g_regex_match_simple("FILE|DIR|PATH|PROBLEM|SOURCE|json", other->arg_description,
                                        0, 0) &&
                   !overwrite_check_input(flag, path, value, error)) {
            return false;
        }
    }
    return true;
}

static bool is_written_in(const char *path, const char *folder) {
    g_autofree char *target = report_file_target(path);
    return lies_in_real_folder(target, folder);
}

bool overwrite_check_options(const char *command, const GOptionEntry *options,
                             const char *const *operands, GError **error) {
    for (const GOptionEntry *option = options; option->long_name; option++) {
        const FileKind *kind = kind_written_by(command, option);
        if (!kind) continue;
        const char *path = *(char **)option->arg_data;
        g_autofree char *flag = option->short_name ? g_strdup_printf("-%c", option->short_name)
                                                   : g_strconcat("--", option->long_name, NULL);
        /* `report` may merge into one of its parts, and sees to it itself that no result is lost.
         */
        const bool merges = g_str_equal(command, "report") && kind == &json_report;
        /* These two make the folder, or print what they cannot save. */
        const bool must_be_writable = kind != &package && kind != &mazes;
        /* `package` reads its problem alone, and a second operand is an error already. */
        const bool may_be_an_input = kind != &package || is_written_in(path, operands[0]);
        if ((must_be_writable && !report_file_check(path, error)) ||
            !check_other_options(command, options, option, flag, error) ||
            (!merges && !check_inputs(flag, path, operands, error)) ||
            (may_be_an_input && !check_contents(flag, path, kind, error)))
            return false;
    }
    return true;
}
