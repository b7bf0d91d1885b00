/* A checker or an interactive grader that is a Python module. DMOJ runs those inside its judge, so
 * they can reach all of it, but most need only the test and the output. Those become a program of
 * their own, with assets/module_host.py around them. The others are refused. */
#include "toolkit/base/resource.h"
#include "toolkit/formats/dmoj/dmoj.h"

#define HOST "toolkit/formats/dmoj/assets/module_host.py"

/* ---- What the host cannot give */

/* Where a function only names such a parameter, it does not use it. */
#define PARAMETERS "\\bdef\\s+\\w+\\s*\\([^()]*\\)(*SKIP)(*F)|"
#define COMMENT "^\\s*#.*(*SKIP)(*F)|"

#define BEYOND_ANY_MODULE                                                                          \
    "\\b(?:from|import)\\s+\\Kdmoj(?!\\.(?:result|error|utils\\.unicode|graders\\.interactive|"    \
    "checkers\\.standard)\\b|\\.checkers\\s+import\\s+standard\\s*$)[\\w.]*|"                      \
    "\\b(?:from|import)\\s+dmoj.*\\K\\bResult\\b|\\b__file__\\b|^\\s+\\Kglobal\\b|"                \
    "\\bcase\\.(?:config|problem)\\b"

static const char beyond_checker[] = COMMENT
    "\\bdef\\s+check\\s*\\([^()]*,[^()]*,\\s*\\Kresult\\b|" PARAMETERS BEYOND_ANY_MODULE
    "|\\b(?:submission_source|submission_language|execution_time|problem_id|run_on_error)\\b|"
    "kwargs(?:\\[|\\.get\\()[\"']\\Kresult\\b";

static const char beyond_grader[] = COMMENT BEYOND_ANY_MODULE
    "|\\bdef\\s+\\K(?:grade|check_result|populate_result|_launch_process|_interact_with_process|"
    "_generate_binary)\\b|\\bsuper\\(|\\binteractor\\.process\\b|"
    "\\bself\\.(?:source|language|binary|problem|judge|_current_proc)\\b";

/* The first words in a module that need the judge itself, or NULL. */
static char *need_of_judge(const char *text, bool is_grader) {
    g_autoptr(GRegex) regex = g_regex_new(is_grader ? beyond_grader : beyond_checker,
                                          G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (g_regex_match(regex, text, 0, &match)) return g_match_info_fetch(match, 0);
    return is_grader && !strstr(text, "InteractiveGrader") ? g_strdup("BaseGrader") : NULL;
}

/* ---- The program */

/* With the types of YAML 1.1, where a number with an exponent needs a point. */
static json_t *scalar_to_json(const YamlNode *node) {
    bool flag = false;
    double number = 0;
    if (node->kind != NODE_PLAIN) return json_of_text(node->text);
    if (yaml_is_null(node)) return json_null();
    if (g_regex_match_simple("^[-+]?(0|[1-9]\\d{0,17})$", node->text, G_REGEX_RAW, 0))
        return json_integer(g_ascii_strtoll(node->text, NULL, 10));
    if (g_regex_match_simple("^[-+]?\\d*\\.\\d*([eE][-+]\\d+)?$", node->text, G_REGEX_RAW, 0) &&
        parse_number(node->text, &number))
        return json_real(number);
    return strlen(node->text) > 1 && setting_flag(node, &flag, NULL) ? json_boolean(flag)
                                                                     : json_of_text(node->text);
}

// NOLINTNEXTLINE(misc-no-recursion): YAML_MAX_DEPTH bounds it.
static json_t *to_json(const YamlNode *node) {
    if (node->text) return scalar_to_json(node);
    json_t *json = node->kind == NODE_MAP ? json_object() : json_array();
    for (guint i = 0; i < node->items->len; i++) {
        json_t *item = to_json(yaml_item(node, i));
        if (node->kind == NODE_MAP) json_object_set_new(json, yaml_key(node, i)->text, item);
        else json_array_append_new(json, item);
    }
    return json;
}

static bool read_module(Reader *reader, const char *name, const YamlNode *args, bool is_grader,
                        GError **error) {
    Problem *problem = reader->problem;
    if (args && args->kind != NODE_MAP) return FAIL_TYPE(error, args, "keys with values");
    g_autofree char *text = reader_text(reader, name, error);
    if (!text) return false;
    g_autofree char *need = need_of_judge(text, is_grader);
    if (need && is_grader)
        return problem_cannot_judge(
            problem, "graders that need DMOJ's judge itself (%.60s has '%.40s')", name, need);
    if (need)
        return reader_cannot_check(
            reader, "checkers that need DMOJ's judge itself (%.60s has '%.40s')", name, need);
    g_autoptr(json_t) settings =
        json_pack("{so so so sb}", "name", json_of_text(name), "source", json_of_text(text), "args",
                  args ? to_json(args) : json_object(), "is_grader", is_grader);
    g_autofree char *json = json_dumps(settings, JSON_COMPACT);
    g_autofree char *packed = g_base64_encode((const guchar *)json, strlen(json));
    g_autofree char *program =
        g_strdup_printf("%s\n\nmain(\"%s\")\n", resource_bytes(HOST, NULL), packed);
    ProgramSource *source = is_grader ? &problem->interactor : &problem->checker;
    program_source_clear(source);
    source->path = reader_make_file(reader, is_grader ? "grader.py" : "checker.py", program, error);
    problem->checker_style = (CheckerStyle){&icpc_convention, .scores = SCORES_EVEN_IF_REJECTED};
    return source->path != NULL;
}

bool dmoj_read_checker_module(Reader *reader, const char *name, const YamlNode *args,
                              GError **error) {
    return read_module(reader, name, args, false, error);
}

bool dmoj_read_grader_module(Reader *reader, const YamlNode *config, GError **error) {
    const YamlNode *name = setting(config, "custom_judge");
    if (!name) return true;
    if (!name->text) return FAIL_TYPE(error, name, "the name of a file");
    if (setting(config, "interactive") || setting(config, "signature_grader"))
        return problem_cannot_judge(reader->problem,
                                    "a custom_judge together with another kind of grader");
    return read_module(reader, name->text, NULL, true, error);
}

GStrv dmoj_module_flags(const Problem *problem, DmojCaseFacts facts) {
    if (problem->checker_style.convention != &icpc_convention) return NULL;
    g_autofree char *line =
        g_strdup_printf("%s %u %u %d %d", score_text(facts.points).text, facts.position,
                        facts.batch, facts.is_binary, facts.ends_batch);
    return g_strsplit(line, " ", -1);
}
