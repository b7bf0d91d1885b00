/* Each layout's reading of paths, one a line. No file may be lost. */
#include "tests/fuzz/fuzz.h"
#include "toolkit/contest/handed_files.h"
#include "toolkit/contest/layout_paths.h"
#include "toolkit/contest/layouts.h"
#include "toolkit/contest/people.h"

/* The organizer's own files are listed by their folders, so as to name no test. */
static guint count_to_list(const Contest *contest, const GArray *files) {
    g_autoptr(PathReader) reader = path_reader_new(contest, files);
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint count = 0;
    for (guint i = 0; i < files->len; i++) {
        const HandedFile *file = &g_array_index(files, HandedFile, i);
        g_autofree char *path = g_build_filename(contest->submissions, file->name, NULL);
        count += !path_reader_is_organizers(reader, file) ||
                 g_hash_table_add(folders, strchr(file->name, '/') ? g_path_get_dirname(path)
                                                                   : g_strdup(path));
    }
    return count;
}

static void read_as(Layout layout, guint problems, const GArray *files) {
    static LanguageTable *languages;
    if (!languages) languages = languages_load(NULL, NULL);
    g_autoptr(Contest) contest = contest_new(".");
    contest->layout = layout;
    contest->submissions = g_strdup("in");
    contest->naming = pattern_new("(?<contestant>[^/]*)/(?<problem>[^/.]*)[./]", NULL, NULL);
    contest_enrol(contest, "ann", "Lee, Ann");
    for (guint i = 0; i < problems; i++)
        contest_add_problem(contest)->label = g_strdup(i ? "B" : "A");
    /* Every file has a fault, so that none is looked for on disk, and each must be listed. */
    if (layout_read_files(&(EntryBuilder){contest, languages, NULL}, files, NULL))
        g_assert_cmpuint(contest->unjudged->len, ==, count_to_list(contest, files));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = g_utf8_make_valid((const char *)data, (gssize)size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(HandedFile));
    for (char **line = lines; *line; line++) {
        const HandedFile file = {*line, NULL, (char *)"it is made up", false};
        if (**line) g_array_append_val(files, file);
    }
    for (Layout layout = LAYOUT_CMS; layout <= LAYOUT_PATTERN; layout++)
        read_as(layout, 1 + size % 2, files);
    return 0;
}
