#include "toolkit/report/overwrite.h"

#include <sys/stat.h>

#include "toolkit/base/file_set.h"
#include "toolkit/base/text_file.h"
#include "toolkit/report/report_file.h"

/* Every signature lies well within this much of a file's start. */
enum { SIGNATURE_MOST_BYTES = 1 << 20 };

/* A key of each of results, standings, verify, audit, stress and a CLICS scoreboard. */
const FileKind file_kind_json = {
    "a JSON report",
    "^\\s*\\{.*\"(fingerprint|standings|subjects|survivors|search_ms|contest_time)\"\\s*:"};
const FileKind file_kind_junit = {"a JUnit report", "^(<\\?xml[^>]*>)?\\s*<testsuite"};
const FileKind file_kind_csv = {
    "a CSV report",
    "^\"?(path\\W+contestant\\W+problem\\W+language\\W+verdict|rank\\W+contestant)"};
const FileKind file_kind_page = {"a page of pushkit's", "^<!DOCTYPE html>.*pushkit"};
/* A zip of ours gives a file's size after the file, and dates it at the start of 1980. */
const FileKind file_kind_package = {
    "a package that pushkit wrote",
    "^(PK\\x03\\x04..\\x08...\\x00\\x00\\x21\\x00|<\\?xml.*<fps version=\"1\\.2\">\\n<item>)"};
const FileKind file_kind_statement = {"a statement that pushkit wrote",
                                      "^%PDF-|Written by pushkit"};

static bool starts_as(GBytes *start, const FileKind *kind) {
    const char *bytes = bytes_start(start);
    const size_t length = g_bytes_get_size(start), mark = text_mark_length(bytes, length);
    g_autoptr(GRegex) signature =
        g_regex_new(kind->signature, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    g_assert(signature);
    return g_regex_match_full(signature, bytes + mark, (gssize)(length - mark), 0, 0, NULL, NULL);
}

bool file_is_of_kind(const char *path, const FileKind *kind) {
    g_autoptr(GBytes) start = bytes_of_file(path, SIGNATURE_MOST_BYTES, NULL);
    return start && starts_as(start, kind);
}

bool overwrite_check_kind(const char *option, const char *path, const FileKind *kind,
                          GError **error) {
    if (!report_file_is_replaced(path) || !g_file_test(path, G_FILE_TEST_EXISTS)) return true;
    g_autoptr(GBytes) start = bytes_of_file(path, SIGNATURE_MOST_BYTES, error);
    if (!start) return false;
    if (g_bytes_get_size(start) == 0 || starts_as(start, kind)) return true;
    return FAIL(error, STATUS_UNABLE,
                "%s would overwrite %s, which is not %s; give %s another name, or remove the file",
                option, path, kind->name, option);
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

bool outputs_collide(const char *path, const char *other_path) {
    if (report_file_is_stdout(path)) return report_file_is_stdout(other_path);
    if (!report_file_is_replaced(path) || !report_file_is_replaced(other_path))
        return g_str_equal(path, other_path) && !g_str_equal(path, "/dev/null");
    g_autofree char *target = report_file_target(path), *other = report_file_target(other_path);
    return g_str_equal(target, other) || is_same_file(target, other);
}
