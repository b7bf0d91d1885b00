#include "gen/maze/input_file.h"

#include <errno.h>
#include <inttypes.h>

bool input_file_open(InputFile *input, const char *path, GError **error) {
    const bool is_stdin = g_str_equal(path, "-");
    input->name = is_stdin ? "<stdin>" : path;
    input->file = is_stdin ? stdin : fopen(path, "rbe");
    if (!input->file)
        return FAIL(error, STATUS_UNABLE, "%s: cannot open: %s", path, g_strerror(errno));
    input->scanner = scanner_of_file(input->file);
    /* A folder opens, and fails only when it is read. */
    scanner_refill(&input->scanner);
    return input_file_check_read(input, error);
}

bool input_file_check_read(const InputFile *input, GError **error) {
    if (input->scanner.read_errno == 0) return true;
    return FAIL(error, STATUS_UNABLE, "%s: cannot read: %s", input->name,
                g_strerror(input->scanner.read_errno));
}

void input_file_close(InputFile *input) {
    scanner_free(&input->scanner);
    if (input->file && input->file != stdin) fclose(input->file);
    input->file = NULL;
}

bool fail_at_fault(GError **error, Status status, const char *name, const InputFault *fault) {
    return FAIL(error, status, "%s:%" PRId64 ":%" PRId64 ": %s", name, fault->place.line,
                fault->place.column, fault->message);
}
