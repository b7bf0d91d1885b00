#include "toolkit/formats/plain/foreign.h"

#include "toolkit/formats/common/known.h"

static const Known sure_names[] = {{REFUSED, "subtasks.json solutions.json", "TPS tasks"},
                                   {REFUSED, "problem.conf", "UOJ's problems"},
                                   {REFUSED, "task.toml", "task-maker's newer tasks"},
                                   {REFUSED, "problem.rbx.yml", "rbx's problems"},
                                   {REFUSED, "problem.cfg valuer.cfg", "ejudge's problems"},
                                   {REFUSED, "handler.yml", "Jutge's problems"},
                                   {REFUSED, "grader.properties", "Kilonova's problems"},
                                   {REFUSED, "input.name output.name tpj.cc upj.cc",
                                    "HUSTOJ's folders of data, only its FPS files"},
                                   {REFUSED, "problem.info", "BOCA's problems"},
                                   {0}};

/* Other programs use these names too, so they count only beside tests, and if they speak of
 * judging. */
static const Known common_names[] = {
    {REFUSED, "problem.json", "TPS tasks, or others with this file"},
    {REFUSED, "data.yml", "SYZOJ's and LibreOJ's problems"},
    {REFUSED, "info.toml", "Library Checker's problems"},
    {REFUSED, "info", "QDUOJ's problems"},
    {REFUSED, "PROBLEM", "Rime's problems"},
    {REFUSED, "details.json", "KompGen's problems"},
    {REFUSED, "Settings.cfg", "Themis's problems"},
    {REFUSED, "testdata.yaml test_group.yaml",
     "a part of an ICPC package by itself; name the package's top"},
    {REFUSED,
     "config config.yml config.yaml config.json config.toml config.ini Config.ini judge.yaml "
     "problem.toml problem.ini task.yml task.json init.yaml",
     "these settings, as it cannot tell which judge they are for"},
    {0}};

static bool speaks_of_judging(const char *path) {
    g_autoptr(GString) text = text_file_read(path, YAML_MAX_BYTES, NULL);
    return text && g_regex_match_simple("time.?limit|memory.?limit|subtask|score|checker|spj|"
                                        "special.?judge|test.?case|validator|interact|\\.in\\b",
                                        text->str, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* Sets `*name` to the file that it finds. Some judges keep their settings beside the tests. */
static const Known *find_settings(const char *folder, const Known *table, char **name) {
    static const char *const places[] = {"", "description", "data", "testdata", "tests"};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *place = g_build_filename(folder, places[i], NULL);
        g_autoptr(GPtrArray) names = folder_names(place);
        for (guint k = 0; k < names->len; k++) {
            const Known *row = known_find(table, names->pdata[k]);
            g_autofree char *path = g_build_filename(place, names->pdata[k], NULL);
            if (!row || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
                (table == common_names && !speaks_of_judging(path)))
                continue;
            *name = g_build_filename(places[i], names->pdata[k], NULL);
            return row;
        }
    }
    return NULL;
}

static bool recognises(const char *folder) {
    g_autofree char *name = NULL;
    return find_settings(folder, sure_names, &name) != NULL;
}

bool foreign_check_absent(const char *folder, GError **error) {
    g_autofree char *name = NULL;
    const Known *row = find_settings(folder, sure_names, &name);
    if (!row) row = find_settings(folder, common_names, &name);
    if (row == sure_names && folder_has(folder, "problem.json")) {
        g_free(name);
        name = g_strdup("problem.json");
    }
    return !row || FAIL(error, STATUS_UNABLE, "%s: pushkit does not read %s", name, row->feature);
}

static bool refuse(Reader *reader, GError **error) {
    return foreign_check_absent(reader->problem->folder, error);
}

const PackageReader reader_foreign = {"unknown", recognises, refuse};
