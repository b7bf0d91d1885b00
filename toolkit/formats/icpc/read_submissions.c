/* The submissions/ folder of an ICPC package, and what each program there is meant to get.
 *
 * The legacy format is held to a program's overall verdict, as problemtools holds it. 2025-09 has
 * rules about each test, which submissions.yaml may replace or add to. DOMjudge lets a comment in
 * the source list the verdicts. */
#include "toolkit/base/file_tree.h"
#include "toolkit/formats/icpc/read.h"

#define SETTINGS_FILE SUBMISSIONS_FOLDER "/submissions.yaml"
#define DOMJUDGE_FOLDERS "^(compiler.error|no.output|output.limit)$"

/* The format has no verdict for memory. For too much output judges give WA or RTE, or they let
 * a program that prints for ever run on to a TLE. */
#define WRONG (ONLY(WA) | ONLY(OLE))
#define SLOW (ONLY(TLE) | ONLY(OLE))
#define CRASH (ONLY(RE) | ONLY(MLE) | ONLY(OLE))

/* ---- Globs */

static char *pattern_of_glob(const char *glob) {
    GString *pattern = g_string_new("^(?:");
    for (int depth = 0; *glob; glob++) {
        depth += (*glob == '{') - (*glob == '}');
        if (*glob == '*') g_string_append(pattern, "[^/]*");
        else if (*glob == '{') g_string_append(pattern, "(?:");
        else if (*glob == '}') g_string_append_c(pattern, ')');
        else if (*glob == ',' && depth > 0) g_string_append_c(pattern, '|');
        else if (*glob == '/' && !glob[1]) continue;
        else g_string_append_printf(pattern, g_ascii_ispunct(*glob) ? "\\%c" : "%c", *glob);
    }
    /* What lies below a match is matched too. */
    return g_string_free(g_string_append(pattern, ")(?:/|$)"), FALSE);
}

static Pattern *read_glob(const YamlNode *key, GError **error) {
    g_autofree char *source = pattern_of_glob(key->text);
    Pattern *pattern = pattern_new(source, NULL, NULL);
    if (!pattern) yaml_set_error(error, key->tree, key->place, "the braces here do not match");
    return pattern;
}

/* ---- submissions.yaml */

static bool read_verdicts(const YamlNode *node, VerdictSet *verdicts, GError **error) {
    static const char *const names[] = {"AC", "WA", "TLE", "RTE", NULL};
    static const VerdictSet sets[] = {ONLY(AC), WRONG, SLOW, CRASH};
    if (node) *verdicts = 0;
    for (guint i = 0; i < yaml_count(node); i++) {
        int index = 0;
        if (!yaml_read_word(yaml_each(node, i), names, &index, error)) return false;
        *verdicts |= sets[index];
    }
    return true;
}

static bool read_score(const YamlNode *node, double *least, double *most, GError **error) {
    if (yaml_count(node) != 1 && yaml_count(node) != 2)
        return FAIL_TYPE(error, node, "a number, or a list of two");
    return setting_number(yaml_each(node, 0), least, error) &&
           setting_number(yaml_each(node, yaml_count(node) - 1), most, error);
}

/* A rule that forbids TLE bounds the time limit from below, and one that requires it from above. */
static bool read_limit_use(const YamlNode *map, JuryProgram *program, TestExpectation *rule,
                           GError **error) {
    typedef enum { AS_RULES_SAY, NOT_AT_ALL, AS_LOWER_BOUND, AS_UPPER_BOUND } LimitUse;
    static const char *const words[] = {"true", "false", "lower", "upper", NULL};
    const YamlNode *node = setting(map, "use_for_time_limit");
    int index = AS_RULES_SAY;
    bool is_used = true;
    if (!setting_flag(node, &is_used, NULL) && !yaml_read_word(node, words, &index, error))
        return false;
    const LimitUse use = is_used ? (LimitUse)index : NOT_AT_ALL;
    if (use == AS_LOWER_BOUND) rule->permitted &= ~ONLY(TLE);
    if (use == AS_UPPER_BOUND) rule->required = SLOW;
    if (rule->required == SLOW) program->shows_margin = use != NOT_AT_ALL;
    if (setting(map, "permitted") || setting(map, "use_for_time_limit"))
        rule->sets_time_limit = use != NOT_AT_ALL && !(rule->permitted & ONLY(TLE));
    if (rule->scope) return true;
    /* By the letter, each rule opts out only itself. A setter means the whole program. */
    if (use == NOT_AT_ALL) program->sets_time_limit = program->shows_margin = false;
    if (rule->sets_time_limit) program->sets_time_limit = true;
    return true;
}

/* Reads the keys that may stand for a whole program or for some of its tests. */
static bool read_rule(const YamlNode *map, JuryProgram *program, TestExpectation *rule,
                      GError **error) {
    const YamlNode *score = setting(map, "score");
    const char *message = setting_text(map, "message");
    if (message && *message) rule->message = g_strdup(message);
    if (score || message || setting(map, "permitted") || setting(map, "required"))
        program->runs_all_tests = true;
    if (score && rule->scope) {
        rule->has_score = true;
        if (!read_score(score, &rule->least_score, &rule->most_score, error)) return false;
    } else if (score) {
        program->has_score = true;
        if (!read_score(score, &program->least_score, &program->most_score, error)) return false;
    }
    return read_verdicts(setting(map, "permitted"), &rule->permitted, error) &&
           read_verdicts(setting(map, "required"), &rule->required, error) &&
           read_limit_use(map, program, rule, error);
}

static TestExpectation *add_rule(JuryProgram *program, VerdictSet permitted, VerdictSet required) {
    const TestExpectation rule = {.permitted = permitted, .required = required};
    g_array_append_val(program->on_tests, rule);
    return &g_array_index(program->on_tests, TestExpectation, program->on_tests->len - 1);
}

static bool read_scoped_rules(const YamlNode *map, JuryProgram *program, GError **error) {
    static const char *const keys[] = {
        "language", "entrypoint", "authors", "model_solution",     "permitted",
        "required", "score",      "message", "use_for_time_limit", NULL};
    for (guint i = 0; i < map->keys->len; i++) {
        const YamlNode *key = yaml_key(map, i), *value = yaml_item(map, i);
        if (g_strv_contains(keys, key->text)) continue;
        if (value->kind != NODE_MAP) return yaml_check_map(map, keys, error);
        TestExpectation *rule = add_rule(program, ANY_VERDICT, ANY_VERDICT);
        rule->scope_text = g_strdup(key->text);
        if (!(rule->scope = read_glob(key, error)) || !yaml_check_map(value, keys, error) ||
            !read_rule(value, program, rule, error))
            return false;
    }
    return true;
}

static bool apply_entry(const YamlNode *key, const YamlNode *map, JuryProgram *program,
                        GError **error) {
    if (yaml_is_null(map)) return true;
    if (map->kind != NODE_MAP) return FAIL_TYPE(error, map, "keys such as permitted and required");
    if (!yaml_read_text(setting(map, "language"), &program->source.language, error) ||
        !setting_flag(setting(map, "model_solution"), &program->is_model, error))
        return false;
    /* Only a folder's bare name replaces that folder's own rule. */
    const bool replaces = g_str_has_prefix(program->name, key->text) && !strchr(key->text, '/') &&
                          program->name[strlen(key->text)] == '/';
    TestExpectation *rule = replaces ? &g_array_index(program->on_tests, TestExpectation, 0)
                                     : add_rule(program, ANY_VERDICT, ANY_VERDICT);
    if (!yaml_read_text(setting(map, "entrypoint"), &program->source.entry_point, error) ||
        !read_rule(map, program, rule, error))
        return false;
    if (replaces) program->verdicts = ANY_VERDICT;
    if (replaces && setting(map, "permitted")) program->sets_time_limit = rule->sets_time_limit;
    return read_scoped_rules(map, program, error);
}

static bool apply_settings(Reader *reader, const YamlNode *settings, GError **error) {
    const JuryList *jury = reader->problem->jury;
    for (guint i = 0; i < settings->keys->len; i++) {
        const YamlNode *key = yaml_key(settings, i), *map = yaml_item(settings, i);

        g_autoptr(Pattern) glob = read_glob(key, error);
        bool is_used = false;
        for (guint k = 0; glob && k < jury->len; k++) {
            JuryProgram *program = jury->pdata[k];
            if (!pattern_matches(glob, program->name)) continue;
            if (!apply_entry(key, map, program, error)) return false;

            is_used = true;
        }
        if (!glob) return false;
        if (!is_used)
            checks_warn(reader->problem->findings, key->text,
                        SETTINGS_FILE ":%" G_GINT64_FORMAT ": no submission matches this",
                        key->place.line);
    }
    return true;
}

/* ---- Defaults */

static void set_defaults(JuryProgram *program, IcpcVersion version) {
    static const VerdictSet rules[KIND_COUNT][2] = {
        [KIND_ACCEPTED] = {ONLY(AC), ANY_VERDICT},
        [KIND_WRONG_ANSWER] = {ONLY(AC) | WRONG, WRONG},
        [KIND_TIME_LIMIT_EXCEEDED] = {ONLY(AC) | SLOW, SLOW},
        [KIND_RUN_TIME_ERROR] = {ONLY(AC) | CRASH, CRASH},
        [KIND_PARTIALLY_ACCEPTED] = {ANY_VERDICT, ANY_VERDICT},
        [KIND_REJECTED] = {ANY_VERDICT, ANY_FAILURE},
        [KIND_BRUTE_FORCE] = {ONLY(AC) | ONLY(TLE) | CRASH, ONLY(TLE) | CRASH},
        [KIND_OTHER] = {ANY_VERDICT, ANY_VERDICT}};
    const JuryKind kind = program->kind;
    const bool is_quick = kind == KIND_WRONG_ANSWER || kind == KIND_RUN_TIME_ERROR;
    if (is_quick || kind == KIND_TIME_LIMIT_EXCEEDED || kind == KIND_BRUTE_FORCE)
        program->verdicts |= ONLY(OLE);
    if (kind == KIND_PARTIALLY_ACCEPTED)
        program->verdicts = version == ICPC_LEGACY ? ONLY(AC) : ANY_VERDICT;
    if (version == ICPC_LEGACY) add_rule(program, ANY_VERDICT, ANY_VERDICT);
    else add_rule(program, rules[kind][0], rules[kind][1]);
    if (version == ICPC_2025 && is_quick) program->sets_time_limit = program->runs_all_tests = true;
}

/* ---- DOMjudge's comments, which BAPCtools reads too */

static VerdictSet domjudge_verdict(const char *word) {
    static const struct {
        const char *pattern;
        VerdictSet verdicts;
    } names[] = {{"correct|accepted", ONLY(AC)},
                 {"wrong.answer|no.output|presentation.error", ONLY(WA)},
                 {"timelimit|time.limit.exceeded", ONLY(TLE)},
                 {"run.error|run.time.error", ONLY(RE) | ONLY(MLE)},
                 {"output.limit", ONLY(OLE)},
                 {"compiler.error", ONLY(CE)}};
    VerdictSet verdicts = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_regex_match_simple(names[i].pattern, word, G_REGEX_CASELESS | G_REGEX_RAW, 0))
            verdicts |= names[i].verdicts;
    return verdicts;
}

/* What follows each mark in a file, or in the files of a folder, with a comma after each. */
static char *expected_results_in(const char *path) {
    g_autoptr(GPtrArray) names = file_tree_list(path, NULL);
    g_autoptr(GRegex) mark =
        g_regex_new("@EXPECTED_(?:RESULTS|SCORE)@:(.*)", G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    GString *found = g_string_new(NULL);
    for (guint i = 0; i < (names ? MIN(names->len, SOURCES_MAX_FILES) : 1); i++) {
        g_autofree char *file = g_build_filename(path, names ? names->pdata[i] : NULL, NULL);
        g_autoptr(GString) text = g_file_test(file, G_FILE_TEST_IS_REGULAR)
                                      ? text_file_read(file, SOURCE_MAX_BYTES, NULL)
                                      : NULL;
        g_autoptr(GMatchInfo) match = NULL;
        if (text) g_regex_match_full(mark, text->str, (gssize)text->len, 0, 0, &match, NULL);
        for (; match && g_match_info_matches(match); g_match_info_next(match, NULL)) {
            g_autofree char *words = g_match_info_fetch(match, 1);
            g_string_append_printf(found, "%s,", words);
        }
    }
    return g_string_free(found, FALSE);
}

/* Without a comment, the name of a folder such as compiler_error tells. */
static void read_expected_results(JuryProgram *program, bool is_scored) {
    g_autofree char *text = expected_results_in(program->source.path);
    g_autofree char *folder = g_strndup(program->name, strcspn(program->name, "/"));
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    for (GStrv word = words; is_scored && *word; word++) {
        if (!parse_number(*word, &program->least_score)) continue;
        program->most_score = program->least_score;
        program->has_score = true;
    }
    VerdictSet verdicts = domjudge_verdict(text);
    if (!verdicts && g_regex_match_simple(DOMJUDGE_FOLDERS, folder, G_REGEX_RAW, 0))
        verdicts = domjudge_verdict(folder);
    if (!verdicts) return;
    program->verdicts = verdicts;
    g_array_index(program->on_tests, TestExpectation, 0) =
        (TestExpectation){.permitted = ANY_VERDICT, .required = ANY_VERDICT};
    if (verdicts & ONLY(TLE)) program->sets_time_limit = false;
}

/* The folders that submissions.yaml, their own name, or a comment in them gives a meaning. */
static GStrv folders_with_rules(const Reader *reader, const YamlNode *settings) {
    g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
    g_autoptr(GPtrArray) names = reader_list(reader, SUBMISSIONS_FOLDER);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *inner = g_build_filename(SUBMISSIONS_FOLDER, name, NULL);
        g_autofree char *path =
            reader_has_folder(reader, inner) ? reader_file_or_folder(reader, inner, NULL) : NULL;
        g_autofree char *comments = path ? expected_results_in(path) : NULL;
        if (path && (*comments || g_regex_match_simple(DOMJUDGE_FOLDERS, name, G_REGEX_RAW, 0)))
            g_strv_builder_add(folders, name);
    }
    for (guint i = 0; i < settings->keys->len; i++) {
        const char *glob = yaml_key(settings, i)->text;
        g_autofree char *folder = g_strndup(glob, strcspn(glob, "/"));
        g_strv_builder_add(folders, folder);
    }
    return g_strv_builder_end(folders);
}

bool icpc_read_submissions(const IcpcPackage *package, GError **error) {
    Reader *reader = package->reader;
    g_autoptr(YamlTree) settings = reader_yaml(reader, SETTINGS_FILE, error);
    if (!settings) return false;
    g_auto(GStrv) folders = folders_with_rules(reader, settings->root);
    reader_add_submissions(reader, (const char *const *)folders);
    for (guint i = 0; i < reader->problem->jury->len; i++) {
        set_defaults(reader->problem->jury->pdata[i], package->version);
        read_expected_results(reader->problem->jury->pdata[i], reader->problem->is_scored);
    }
    return apply_settings(reader, settings->root, error);
}
