#include "maze/new/adoption.h"

#include "checker/check.h"
#include "gen/maze/maze_list.h"
#include "toolkit/problem/test_list.h"

static void adopted_file_free(gpointer data) {
    AdoptedFile *file = data;
    g_free(file->original);
    g_free(file->copy);
    g_clear_pointer(&file->bytes, g_bytes_unref);
    g_free(file->changes);
    g_free(file->answer);
    g_free(file->fault);
    g_free(file);
}

void adoption_free(Adoption *adoption) {
    g_ptr_array_unref(adoption->files);
    g_free(adoption);
}

/* What the reader forgives, as patterns over the original's bytes. */
static const struct {
    const char *pattern, *change;
} liberties[] = {
    {"\\A" UTF8_BOM, "removed the byte order mark"},
    {"\r", "made the line ends LF"},
    {"(\\A(" UTF8_BOM ")?|\n|\r(?!\n))[ \t]*+[\r\n]", "removed empty lines"},
    {"\t|\xC2\xA0|  | [\r\n]| \\z|(\\A|[\r\n]) |[#.SBTsbt] ", "removed spare spaces and tabs"},
    {"[sbt]", "put s, b and t in upper case"},
    {"(?<![0-9])0[0-9]", "removed leading zeros"},
    {"(?<![\r\n])\\z", "ended the last line"},
};

static char *describe_changes(const char *original, size_t length, GBytes *exact, bool was_closed) {
    if (length == g_bytes_get_size(exact) &&
        memcmp(original, g_bytes_get_data(exact, NULL), length) == 0)
        return NULL;
    GString *changes = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(liberties); i++)
        if (g_regex_match_simple(liberties[i].pattern, original, G_REGEX_RAW, 0))
            g_string_append_printf(changes, "%s%s", changes->len ? "; " : "", liberties[i].change);
    if (!was_closed)
        g_string_append_printf(changes, "%sadded the closing \"0 0\" (is the file cut short?)",
                               changes->len ? "; " : "");
    return g_string_free(changes, FALSE);
}

static GBytes *bytes_of_mazes(const MazeList *mazes, const Variant *variant) {
    g_auto(Text) text = {0};
    maze_list_write(mazes, variant, &text);
    return g_bytes_new(text.bytes, text.length);
}

static bool check_old_answer(const Adoption *adoption, AdoptedFile *file, GBytes *exact,
                             GError **error) {
    if (!file->answer) return true;
    g_auto(InputFile) answer = {0};
    if (!input_file_open(&answer, file->answer, error)) return false;
    Scanner input = scanner_of_gbytes(exact);
    const Finding finding =
        check_output((CheckRules){adoption->variant, TIES_ANY}, &input, &answer.scanner, NULL);
    if (finding.outcome != OUTCOME_ACCEPTED) file->fault = g_strdup(finding.message);
    return input_file_check_read(&answer, error);
}

static bool read_and_check(Adoption *adoption, AdoptedFile *file, GError **error) {
    g_autofree char *original = NULL;
    gsize length = 0;
    if (!g_file_get_contents(file->original, &original, &length, error)) return false;
    Scanner scanner = scanner_of_bytes(original, length);
    MazeReader reader = reader_start(&scanner, adoption->variant);
    MazeLimits *needed = &adoption->needed;
    g_autoptr(MazeList) mazes = maze_list_new();
    g_auto(Maze) maze = {0};
    ReadResult result;
    while ((result = reader_next(&reader, &maze)) == READ_MAZE) {
        maze_list_add(mazes, &maze);
        *needed = (MazeLimits){MAX(needed->rows, maze.rows), MAX(needed->columns, maze.columns),
                               MAX(needed->mazes, reader.mazes), needed->cells};
    }
    needed->cells = MAX(needed->cells, maze_list_cells(mazes));
    if (result == READ_FAULT)
        return fail_at_fault(error, STATUS_UNABLE, file->original, &reader.fault);
    if (reader.mazes == 0)
        return FAIL(error, STATUS_UNABLE, "%s:1:1: it holds no maze", file->original);
    adoption->variant = reader.variant;
    file->mazes = reader.mazes;
    file->bytes = bytes_of_mazes(mazes, variant_named(reader.variant->name));
    file->changes = variant_is_classic(reader.variant)
                        ? describe_changes(original, length, file->bytes, reader.closed)
                        : g_strdup("put into the classic notation, as pinned files are");
    g_autoptr(GBytes) exact = bytes_of_mazes(mazes, reader.variant);
    return check_old_answer(adoption, file, exact, error);
}

static bool is_taken(const Adoption *adoption, const char *copy) {
    for (guint i = 0; i < adoption->files->len; i++)
        if (g_ascii_strcasecmp(adoption_file(adoption, i)->copy, copy) == 0) return true;
    return false;
}

/* A name that began with a dot would be hidden from the glob. */
static char *name_copy(const Adoption *adoption, const TestCase *test) {
    g_autofree char *stem = g_strdelimit(g_strdup(test->name), "/", '-');
    if (*stem == '.') *stem = '_';
    char *copy = g_strdup_printf(ADOPTED_FOLDER "/%s.in", stem);
    for (int i = 2; is_taken(adoption, copy); i++) {
        g_free(copy);
        copy = g_strdup_printf(ADOPTED_FOLDER "/%s-%d.in", stem, i);
    }
    return copy;
}

static bool adopt(Adoption *adoption, const TestCase *test, GError **error) {
    AdoptedFile *file = g_new(AdoptedFile, 1);
    *file = (AdoptedFile){.original = g_strdup(test->input_path),
                          .copy = name_copy(adoption, test),
                          .answer = g_strdup(test->answer_path)};
    g_ptr_array_add(adoption->files, file);
    return read_and_check(adoption, file, error);
}

/* A shell's wildcard brings the answers along with the inputs. */
static bool is_answer_of_another(const TestList *tests, guint index) {
    const char *path = test_list_at(tests, index)->input_path;
    for (guint i = 0; i < tests->len; i++)
        if (g_strcmp0(test_list_at(tests, i)->answer_path, path) == 0) return true;
    return false;
}

Adoption *adoption_read(const char *const *paths, const Variant *variant, GError **error) {
    g_autoptr(TestList) tests = test_list_new();
    for (; *paths; paths++) {
        g_autoptr(TestList) found = test_list_find(*paths, error);
        if (!found) return NULL;
        gsize count = 0;
        g_autofree TestCase *taken = g_array_steal(found, &count);
        g_array_append_vals(tests, taken, (guint)count);
    }
    g_autoptr(Adoption) adoption = g_new(Adoption, 1);
    *adoption = (Adoption){variant, {0}, g_ptr_array_new_with_free_func(adopted_file_free)};
    for (guint i = 0; i < tests->len; i++)
        if (!is_answer_of_another(tests, i) && !adopt(adoption, test_list_at(tests, i), error))
            return NULL;
    if (adoption->files->len > 0) return g_steal_pointer(&adoption);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "these are all answers; name the inputs");
    return NULL;
}
