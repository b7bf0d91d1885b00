/* The reader of a CLICS package. The input's lines are its files, in the order below. */
#include <sys/stat.h>

#include "tests/fuzz/fuzz.h"
#include "toolkit/contest/load.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"submissions.json", "problems.json", "teams.json",
                                        "groups.json",      "state.json",    "contest.yaml"};
    static LanguageTable *languages;
    if (!languages) languages = languages_load(NULL, NULL);
    g_autoptr(Scratch) scratch = scratch_new(NULL, NULL);
    g_autofree char *problem = scratch_path(scratch, "problems/a");
    g_assert_cmpint(g_mkdir_with_parents(problem, S_IRWXU), ==, 0);
    g_autofree char *text = g_strndup((const char *)data, size);
    g_auto(GStrv) files = g_strsplit(text, "\n", G_N_ELEMENTS(names));
    for (guint i = 0; files[i]; i++) {
        g_autofree char *path = scratch_path(scratch, names[i]);
        if (*files[i]) g_file_set_contents_full(path, files[i], -1, 0, S_IRWXU, NULL);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(Contest) contest = contest_load(scratch->path, NULL, &error);
    /* The fuzzer may have made contest.yaml one of ours, which could name any path. */
    if (contest && *contest->submissions) return 0;
    const bool is_read = contest && contest_collect(contest, languages, NULL, &error);
    g_assert_true(is_read == (error == NULL));
    return 0;
}
