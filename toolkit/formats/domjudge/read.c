/* DOMjudge's zip: the ICPC package, with a few files of its own and its own reading of some
 * settings. This follows its importer, ImportProblemService.php. */
#include "toolkit/formats/domjudge/read.h"

#include "toolkit/base/json_value.h"

#define INI_FILE "domjudge-problem.ini"
#define SUBMISSIONS_FILE "submissions.json"

enum { DEFAULT_TIME_MS = 10000 };

/* ---- domjudge-problem.ini */

/* `points` is the problem's weight in a contest. Older versions had the last three. */
static const Known ini_keys[] = {
    {HONOURED, "name timelimit special_run special_compare", NULL},
    {HARMLESS, "externalid short-name allow_submit allow_judge points color probid cid shortname",
     NULL},
    {0}};

/* Maps each key to its last value. A value in quotes may go on over several lines. */
static GHashTable *parse_ini(Reader *reader, const char *text, GError **error) {
    g_autoptr(GRegex) line = g_regex_new(
        "\\G\\h*+(?:([\\w.-]++)\\h*+=\\h*+(?|\"([^\"]*+)\"|'([^']*+)'|([^;\\r\\n]*+))|\\[.*\\])?"
        "\\h*+(?:[;#][^\\r\\n]*+)?(?:\\r\\n?|\\n|\\z)",
        0, 0, NULL);
    g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    const gssize length = (gssize)strlen(text);
    for (int start = 0, number = 1; start < length;) {
        g_autofree char *place = g_strdup_printf(INI_FILE ":%d", number);
        g_autoptr(GMatchInfo) match = NULL;
        int end = 0;
        if (!g_regex_match_full(line, text, length, start, 0, &match, NULL)) {
            g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                        "%s: expected a line such as \"timelimit = 2\"", place);
            return NULL;
        }
        for (g_match_info_fetch_pos(match, 0, NULL, &end); start < end; start++)
            number += text[start] == '\n';
        g_autofree char *key = g_match_info_fetch(match, 1);
        if (!key || !*key) continue;
        char *lower = g_ascii_strdown(key, -1), *value = g_strstrip(g_match_info_fetch(match, 2));
        reader_check_name(reader, place, "key", lower, ini_keys);
        g_hash_table_replace(values, lower, value);
    }
    return g_steal_pointer(&values);
}

/* NULL if it is absent or empty, or if it is `usual`. */
static const char *ini_value(GHashTable *ini, const char *key, const char *usual) {
    const char *value = g_hash_table_lookup(ini, key);
    return value && *value && g_strcmp0(value, usual) != 0 ? value : NULL;
}

/* problem.yaml overrides the ini file, and that overrides .timelimit. */
static bool read_time_limit(Reader *reader, GHashTable *ini, GError **error) {
    Problem *problem = reader->problem;
    int64_t *time_ms = &problem->limits.time_ms, in_ini = 0, in_file = 0;
    const char *seconds = ini_value(ini, "timelimit", NULL);
    if ((seconds && !parse_seconds(seconds, INI_FILE, &in_ini, error)) ||
        !reader_time_limit_file(reader, &in_file, error))
        return false;
    const char *source = *time_ms ? ICPC_CONFIG_FILE : INI_FILE;
    if (!*time_ms) *time_ms = in_ini ? in_ini : in_file;
    const bool ini_differs = in_ini && in_ini != *time_ms;
    if (ini_differs || (in_file && in_file != *time_ms))
        checks_warn(problem->findings, "time limit",
                    "the time limit of %g s in %s counts, and not the %g s in %s",
                    (double)*time_ms / 1000, source,
                    (double)(ini_differs ? in_ini : in_file) / 1000,
                    ini_differs ? INI_FILE : TIME_LIMIT_FILE);
    if (!*time_ms) {
        *time_ms = DEFAULT_TIME_MS;
        checks_pass(problem->findings, "time limit",
                    "%d s is assumed, as DOMjudge does, since none is stated",
                    DEFAULT_TIME_MS / 1000);
    }
    problem->time_rule.is_derived = false;
    return true;
}

/* The package's own validator takes the place of the script of the same kind. */
static void check_server_scripts(Reader *reader, GHashTable *ini) {
    Problem *problem = reader->problem;
    const char *compare = ini_value(ini, "special_compare", "compare");
    const char *run = ini_value(ini, "special_run", "run");
    if (run && !problem->interactor.path)
        problem_cannot_judge(problem, "scripts that lie on a DOMjudge server, such as '%.40s'",
                             run);
    if (compare && !problem_has_own_checker(problem))
        reader_cannot_check(reader, "scripts that lie on a DOMjudge server, such as '%.40s'",
                            compare);
}

/* ---- submissions.json */

static bool read_entry_points(Reader *reader, GError **error) {
    if (!reader_has(reader, SUBMISSIONS_FILE)) return true;
    g_autofree char *text = reader_text(reader, SUBMISSIONS_FILE, error);
    if (!text) return false;
    json_error_t fault;
    g_autoptr(json_t) all = json_loads(text, 0, &fault);
    if (!all)
        return checks_warn(reader->problem->findings, SUBMISSIONS_FILE, SUBMISSIONS_FILE ":%d: %s",
                           fault.line, fault.text);
    for (guint i = 0; i < reader->problem->jury->len; i++) {
        JuryProgram *program = reader->problem->jury->pdata[i];
        g_autofree char *key =
            g_strconcat(SUBMISSIONS_FOLDER "/", program->name,
                        g_file_test(program->source.path, G_FILE_TEST_IS_DIR) ? "/" : "", NULL);
        const char *entry_point = json_text_at(json_object_get(all, key), "entry_point");
        if (entry_point && !program->source.entry_point)
            program->source.entry_point = g_strdup(entry_point);
    }
    return true;
}

/* ---- The package */

/* Before it took up the ICPC format, DOMjudge kept NAME.in and NAME.out at the top. */
static bool read_tests(IcpcPackage *package, GError **error) {
    Reader *reader = package->reader;
    Problem *problem = reader->problem;
    if (reader_has_folder(reader, "data/secret") || reader_has_folder(reader, "data/sample") ||
        reader_has_folder(reader, "generators") || problem->is_scored)
        return icpc_read_tests(package, error) && domjudge_read_groups(package, error);
    problem->root.rules.goes_on = false;
    problem_add_group(problem, "all", 0, NULL);
    if (!reader_add_pairs(reader, "", error)) return false;
    for (guint i = 0; i < problem->tests->len; i++)
        problem_test(problem, i)->checker_flags =
            setting_words(setting(package->config, "validator_flags"));
    return true;
}

static bool read_domjudge(Reader *reader, GError **error) {
    g_auto(IcpcPackage) package = {0};
    if (!icpc_open(&package, reader, error)) return false;
    g_autofree char *text =
        reader_has(reader, INI_FILE) ? reader_text(reader, INI_FILE, error) : g_strdup("");
    g_autoptr(GHashTable) ini = text ? parse_ini(reader, text, error) : NULL;
    if (!ini || !read_time_limit(reader, ini, error)) return false;
    icpc_read_about(&package);
    if (!setting(package.config, "name")) reader_set_name(reader, ini_value(ini, "name", NULL));
    if (!icpc_read_programs(&package, true, error)) return false;
    check_server_scripts(reader, ini);
    if (!read_tests(&package, error) || !icpc_read_submissions(&package, error)) return false;
    /* A failed test makes the verdict a failure, however many points the others earn. */
    for (guint i = 0; i < reader->problem->jury->len; i++) {
        JuryProgram *program = reader->problem->jury->pdata[i];
        if (program->kind == KIND_PARTIALLY_ACCEPTED && program->verdicts == ONLY(AC))
            program->verdicts = ANY_VERDICT;
    }
    return read_entry_points(reader, error);
}

/* The ini file is optional, and DOMjudge's own examples have none. They show what they are by other
 * things that only DOMjudge reads. */
static bool recognises(const char *folder) {
    if (folder_has(folder, INI_FILE)) return true;
    g_autoptr(YamlTree) tree = folder_yaml(folder, ICPC_CONFIG_FILE);
    if (!tree || !folder_has(folder, "data") || setting(tree->root, "problem_format_version") ||
        folder_has(folder, "problem_statement") || folder_has(folder, "statement"))
        return false;
    return folder_has(folder, SUBMISSIONS_FILE) || folder_has(folder, "problem.pdf") ||
           (g_strcmp0(setting_text(tree->root, "type"), "scoring") == 0 &&
            domjudge_expects_scores(folder));
}

const PackageReader reader_domjudge = {"domjudge", recognises, read_domjudge};
