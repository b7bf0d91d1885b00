#include "gen/maze/fingerprint.h"

#include "gen/maze/random.h"
#include "gen/maze/symmetry.h"
#include "toolkit/base/text_file.h"
#include <inttypes.h>

Fingerprint maze_fingerprint(const Maze *maze) {
    const int facts[] = {maze->rows, maze->columns, maze->player, maze->box, maze->target};
    const size_t size = maze_cell_count(maze);
    Random sum = random_seeded(0);
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++) sum = random_fork(sum, (uint64_t)facts[i]);
    /* What is left over lies in the ring of wall, or in the spare cells after it. */
    for (size_t i = 0; i < size; i += sizeof(guint64)) {
        guint64 cells;
        memcpy(&cells, maze->is_floor + i, sizeof cells);
        sum.state ^= GUINT64_FROM_LE(cells);
        sum.state = random_next(&sum);
    }
    return sum.state;
}

Fingerprint maze_fingerprint_of_all_symmetries(const Maze *maze) {
    Fingerprint least = G_MAXUINT64;
    Maze image = {0};
    for (Symmetry symmetry = SYMMETRY_IDENTITY; symmetry < SYMMETRY_COUNT; symmetry++) {
        symmetry_apply(symmetry, maze, &image);
        const Fingerprint fingerprint = maze_fingerprint(&image);
        least = MIN(least, fingerprint);
    }
    maze_free(&image);
    return least;
}

GHashTable *fingerprint_table_new(void) { return g_hash_table_new(g_int64_hash, g_int64_equal); }

/* ---- Lists */

#define HEADING                                                                                    \
    "# Fingerprints of mazes, for 'avoid' in problem.yaml. pushkit gen --fingerprints adds to "    \
    "it.\n"

enum { DIGITS = 16 };

/* Room for twice the mazes that one problem may have. */
enum { MAX_BYTES = 64 << 20 };

static int compare_fingerprints(gconstpointer a, gconstpointer b) {
    const Fingerprint first = *(const Fingerprint *)a, second = *(const Fingerprint *)b;
    return (first > second) - (first < second);
}

static bool holds(const FingerprintList *list, Fingerprint fingerprint) {
    return g_array_binary_search((GArray *)list, &fingerprint, compare_fingerprints, NULL);
}

static bool parse_line(const char *line, const char *end, FingerprintList *list) {
    while (line < end && (*line == ' ' || *line == '\t')) line++;
    Fingerprint fingerprint = 0;
    int digits = 0;
    for (; line < end && g_ascii_isxdigit(*line); line++, digits++)
        fingerprint = fingerprint << 4 | (Fingerprint)g_ascii_xdigit_value(*line);
    while (line < end && (*line == ' ' || *line == '\t')) line++;
    if (digits == DIGITS) g_array_append_val(list, fingerprint);
    return (digits == 0 || digits == DIGITS) && (line == end || *line == '#');
}

FingerprintList *fingerprint_list_parse(const char *name, const char *bytes, size_t length,
                                        GError **error) {
    if (text_is_utf16(bytes, length)) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s:1:1: " TEXT_UTF16_MESSAGE, name);
        return NULL;
    }
    g_autoptr(FingerprintList) list = g_array_new(FALSE, FALSE, sizeof(Fingerprint));
    const char *const end = bytes + length;
    const char *next = bytes + text_mark_length(bytes, length);
    for (int64_t number = 1; next < end; number++) {
        const char *const line = next;
        while (next < end && *next != '\n' && *next != '\r') next++;
        if (!parse_line(line, next, list)) {
            g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                        "%s:%" PRId64 ":1: expected one fingerprint of %d hex digits on a line, as "
                        "pushkit gen --fingerprints writes them",
                        name, number, DIGITS);
            return NULL;
        }
        if (next < end && *next++ == '\r' && next < end && *next == '\n') next++;
    }
    g_array_sort(list, compare_fingerprints);
    return g_steal_pointer(&list);
}

static GString *read_text(const char *path, GError **error) {
    g_autoptr(GString) text = text_file_read(path, MAX_BYTES, error);
    if (!text || text->len <= MAX_BYTES) return g_steal_pointer(&text);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: this is over the limit of %d MiB", path,
                MAX_BYTES >> 20);
    return NULL;
}

FingerprintList *fingerprint_list_load(const char *path, GError **error) {
    g_autoptr(GString) text = read_text(path, error);
    return text ? fingerprint_list_parse(path, text->str, text->len, error) : NULL;
}

bool fingerprint_list_holds(const FingerprintList *list, const Maze *maze) {
    return holds(list, maze_fingerprint_of_all_symmetries(maze));
}

bool fingerprint_list_extend_file(const char *path, GArray *more, guint *added, GError **error) {
    g_autoptr(GString) text =
        g_file_test(path, G_FILE_TEST_EXISTS) ? read_text(path, error) : g_string_new(HEADING);
    g_autoptr(FingerprintList) list =
        text ? fingerprint_list_parse(path, text->str, text->len, error) : NULL;
    if (!list) return false;
    if (text->len > 0 && text->str[text->len - 1] != '\n') g_string_append_c(text, '\n');
    g_array_sort(more, compare_fingerprints);
    *added = 0;
    for (guint i = 0; i < more->len; i++) {
        const Fingerprint each = g_array_index(more, Fingerprint, i);
        if (holds(list, each) || (i > 0 && each == g_array_index(more, Fingerprint, i - 1)))
            continue;
        g_string_append_printf(text, "%016" PRIx64 "\n", (uint64_t)each);
        ++*added;
    }
    return g_file_set_contents(path, text->str, (gssize)text->len, error);
}
