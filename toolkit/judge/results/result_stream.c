/* Jansson parses only whole texts. So this finds where each value of the outer object, and of its
 * list of submissions, ends, by counting brackets outside strings, and hands Jansson that much. */
#include "toolkit/judge/results/result_stream.h"

#include <errno.h>
#include <inttypes.h>

#include "toolkit/base/text_file.h"
#include "toolkit/judge/results/merge.h"

typedef struct {
    FILE *file;
    const char *name;
    int next; /* the byte that is not yet taken, or EOF */
    Place place;
    GString *text;
} Stream;

static void advance(Stream *stream) {
    if (stream->next == '\n') stream->place = (Place){stream->place.line + 1, 0};
    stream->place.column++;
    stream->next = getc_unlocked(stream->file);
}

static bool fail_at(const Stream *stream, Place place, const char *cause, GError **error) {
    if (ferror(stream->file))
        return FAIL(error, STATUS_UNABLE, "%s: cannot read: %s", stream->name, g_strerror(errno));
    return FAIL(error, STATUS_UNABLE, "%s:%" PRId64 ":%" PRId64 ": %s", stream->name, place.line,
                place.column, cause);
}

static bool fail_syntax(const Stream *stream, GError **error) {
    const bool is_utf16 = stream->next == 0xFF || stream->next == 0xFE || stream->next == 0;
    return fail_at(stream, stream->place,
                   stream->next == EOF ? "the file is empty or cut short"
                   : is_utf16          ? TEXT_UTF16_MESSAGE
                                       : "expected JSON, as --json writes it",
                   error);
}

/* Passes over white space, and takes `wanted` if it comes next. */
static bool take(Stream *stream, int wanted) {
    while (stream->next != EOF && g_ascii_isspace(stream->next)) advance(stream);
    if (stream->next != wanted) return false;
    advance(stream);
    return true;
}

static json_t *read_value(Stream *stream, GError **error) {
    take(stream, ' ');
    const Place start = stream->place;
    bool is_in_string = false, is_escaped = false;
    g_string_truncate(stream->text, 0);
    for (int depth = 0; stream->text->len <= RESULT_FILE_MAX_BYTES; advance(stream)) {
        const int byte = stream->next;
        if (byte == EOF) return fail_syntax(stream, error), NULL;
        if (!is_in_string && depth == 0 && byte && strchr(",:]}", byte)) break;
        if (!is_in_string) depth += (byte == '{' || byte == '[') - (byte == '}' || byte == ']');
        if (byte == '"' && !is_escaped) is_in_string = !is_in_string;
        is_escaped = is_in_string && byte == '\\' && !is_escaped;
        g_string_append_c(stream->text, (char)byte);
    }
    json_error_t fault;
    json_t *value = json_loadb(stream->text->str, stream->text->len, JSON_DECODE_ANY, &fault);
    if (!value)
        fail_at(stream,
                (Place){start.line + MAX(fault.line, 1) - 1,
                        (fault.line > 1 ? 0 : start.column - 1) + MAX(fault.column, 1)},
                fault.text, error);
    return value;
}

static bool read_submissions(Stream *stream, SubmissionVisitor *visitor, GError **error) {
    if (!take(stream, '[')) return fail_syntax(stream, error);
    if (take(stream, ']')) return true;
    do {
        take(stream, ' ');
        const Place start = stream->place;
        g_autoptr(json_t) submission = read_value(stream, error);
        g_autoptr(GError) cause = NULL;
        if (!submission) return false;
        if (!visitor->visit(visitor, submission, &cause))
            return fail_at(stream, start, cause->message, error);
    } while (take(stream, ','));
    return take(stream, ']') || fail_syntax(stream, error);
}

static bool read_object(Stream *stream, SubmissionVisitor *visitor, json_t *rest, GError **error) {
    if (take(stream, 0xEF) && !(take(stream, 0xBB) && take(stream, 0xBF)))
        return fail_syntax(stream, error);
    if (!take(stream, '{')) return fail_syntax(stream, error);
    bool has_submissions = false;
    do {
        g_autoptr(json_t) key = read_value(stream, error);
        if (!key) return false;
        if (!json_is_string(key) || !take(stream, ':')) return fail_syntax(stream, error);
        const bool is_list = g_str_equal(json_string_value(key), "submissions");
        if (is_list ? !read_submissions(stream, visitor, error)
                    : json_object_set_new(rest, json_string_value(key), read_value(stream, error)))
            return false;
        has_submissions = has_submissions || is_list;
        if (json_integer_value(json_object_get(rest, "format")) > RESULTS_FORMAT)
            return FAIL(error, STATUS_UNABLE, "%s: it has a newer format; use a newer pushkit",
                        stream->name);
    } while (take(stream, ','));
    if (!take(stream, '}') || !take(stream, EOF)) return fail_syntax(stream, error);
    return has_submissions ||
           FAIL(error, STATUS_UNABLE, "%s: it is not a result file; give one that --json wrote",
                stream->name);
}

json_t *result_stream_read(FILE *file, const char *name, SubmissionVisitor *visitor,
                           GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(json_t) rest = json_object();
    Stream stream = {file, name, getc_unlocked(file), {1, 1}, text};
    return read_object(&stream, visitor, rest, error) ? g_steal_pointer(&rest) : NULL;
}

json_t *result_stream_load(const char *path, SubmissionVisitor *visitor, GError **error) {
    FILE *file = g_str_equal(path, "-") ? stdin : fopen(path, "rbe");
    if (!file) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: cannot open: %s", path,
                    g_strerror(errno));
        return NULL;
    }
    json_t *rest = result_stream_read(file, text_file_name(path), visitor, error);
    if (file != stdin) fclose(file);
    return rest;
}
