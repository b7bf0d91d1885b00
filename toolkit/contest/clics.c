#include "toolkit/contest/clics.h"

#include <math.h>

#include "toolkit/base/yaml_value.h"
#include "toolkit/contest/handed_files.h"
#include "toolkit/contest/people.h"
#include "toolkit/judge/results/merge.h"

/* The greatest limits that problem.yaml allows. */
enum { MOST_SECONDS = 600, MOST_MEMORY_MIB = 64 << 10, MOST_OUTPUT_MIB = 1 << 10 };

static bool has_file(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

char *clics_find_root(const char *folder) {
    if (has_file(folder, "submissions.json")) return g_strdup(folder);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autofree char *inner = NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (*name == '.' || g_str_equal(name, "__MACOSX")) continue;
        if (inner) return NULL;
        inner = g_build_filename(folder, name, NULL);
    }
    return inner && has_file(inner, "submissions.json") ? g_steal_pointer(&inner) : NULL;
}

/* ---- The package's files */

/* Only the levels that a package's files have are kept: a list, its objects, and their values. */
static json_t *json_of_yaml_map(const YamlNode *node) {
    json_t *object = json_object();
    for (guint i = 0; node->kind == NODE_MAP && i < node->items->len; i++) {
        const YamlNode *value = yaml_item(node, i);
        if (value->text && !yaml_is_null(value))
            json_object_set_new(object, yaml_key(node, i)->text, json_string(value->text));
    }
    return object;
}

static json_t *json_of_yaml(const char *path, GError **error) {
    g_autoptr(YamlTree) tree = yaml_tree_load(path, error);
    if (!tree) return NULL;
    if (tree->root->kind != NODE_LIST) return json_of_yaml_map(tree->root);
    json_t *list = json_array();
    for (guint i = 0; i < tree->root->items->len; i++)
        json_array_append_new(list, json_of_yaml_map(yaml_item(tree->root, i)));
    return list;
}

typedef struct {
    char *path;
    json_t *json; /* NULL if the package lacks the file */
} Endpoint;

static void endpoint_clear(Endpoint *endpoint) {
    g_free(endpoint->path);
    json_decref(endpoint->json);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Endpoint, endpoint_clear)

/* Reads NAME.json, or else NAME.yaml. */
static bool read_endpoint(Contest *contest, const char *root, const char *name, json_type type,
                          Endpoint *endpoint, GError **error) {
    g_autofree char *yaml = g_strdup_printf("%s/%s.yaml", root, name);
    endpoint->path = g_strdup_printf("%s/%s.json", root, name);
    g_ptr_array_add(contest->inputs, g_strdup(endpoint->path));
    if (g_file_test(endpoint->path, G_FILE_TEST_EXISTS)) {
        g_autoptr(GString) text = text_file_read(endpoint->path, RESULT_FILE_MAX_BYTES, error);
        if (!text) return false;
        const size_t mark = text_mark_length(text->str, text->len);
        json_error_t fault;
        endpoint->json = json_loadb(text->str + mark, text->len - mark, 0, &fault);
        if (!endpoint->json)
            return FAIL(error, STATUS_UNABLE, "%s:%d:%d: %s", endpoint->path, MAX(fault.line, 1),
                        MAX(fault.column, 1),
                        text_is_utf16(text->str, text->len) ? TEXT_UTF16_MESSAGE : fault.text);
    } else if (g_file_test(yaml, G_FILE_TEST_EXISTS)) {
        g_free(endpoint->path);
        endpoint->path = g_strdup(yaml);
        if (!(endpoint->json = json_of_yaml(yaml, error))) return false;
    }
    return !endpoint->json || json_typeof(endpoint->json) == type ||
           FAIL(error, STATUS_UNABLE, "%s:1:1: expected %s", endpoint->path,
                type == JSON_ARRAY ? "a list" : "an object");
}

/* Old exports and YAML do not tell numbers from strings, so a number is made a string in place.
 * NULL if the key is absent, null or empty. */
static const char *text_at(json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    if (json_is_number(value))
        json_object_set_new(object, key, json_sprintf("%.15g", json_number_value(value)));
    value = json_object_get(object, key);
    return json_string_length(value) ? json_string_value(value) : NULL;
}

/* YAML's are read as texts. */
static bool flag_at(json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key)) ||
           g_strcmp0(text_at(object, key), "true") == 0;
}

static bool fail_item(const Endpoint *endpoint, size_t index, const char *key, const char *wanted,
                      GError **error) {
    return FAIL(error, STATUS_UNABLE, "%s: item %zu: \"%s\" must be %s", endpoint->path, index + 1,
                key, wanted);
}

/* It names a file or a folder in the package, so it must not lead elsewhere. */
static bool is_plain_name(const char *name) { return name && *name != '.' && !strchr(name, '/'); }

/* The file name of a reference, such as a submission's "files". */
static const char *referenced_name(json_t *object, const char *key) {
    const char *name = text_at(json_array_get(json_object_get(object, key), 0), "filename");
    return is_plain_name(name) ? name : NULL;
}

/* ---- contest.json */

static bool read_penalty(Contest *contest, const char *text) {
    int64_t ms = 0;
    gint64 minutes = 0;
    if (elapsed_parse(text, &ms)) minutes = ms / MINUTE_MS;
    else if (!g_ascii_string_to_signed(text, 10, 0, CONTEST_MAX_PENALTY, &minutes, NULL))
        return false;
    contest->penalty_minutes = (int)CLAMP(minutes, 0, CONTEST_MAX_PENALTY);
    return contest->penalty_minutes == minutes;
}

/* Without contest.json, state.json may still say when the contest began and ended. */
static bool read_state(Contest *contest, const char *root, GError **error) {
    g_auto(Endpoint) state = {0};
    if (!read_endpoint(contest, root, "state", JSON_OBJECT, &state, error)) return false;
    const char *started = text_at(state.json, "started"), *ended = text_at(state.json, "ended");
    ContestClock *clock = &contest->clock;
    Moment end;
    if (!clock->start && started && clock_set_start(clock, started, NULL) && !clock->duration_ms &&
        ended && clock_read(clock, ended, &end, NULL))
        clock->duration_ms = MAX(end.time_ms, 0);
    return true;
}

static bool read_clock(Contest *contest, const char *root, GError **error) {
    g_auto(Endpoint) about = {0};
    if (!read_endpoint(contest, root, "contest", JSON_OBJECT, &about, error)) return false;
    const char *start = text_at(about.json, "start_time"), *wrong = NULL;
    const char *duration = text_at(about.json, "duration");
    const char *penalty = text_at(about.json, "penalty_time");
    if (start && !contest->clock.start && !clock_set_start(&contest->clock, start, NULL))
        wrong = "\"start_time\" must be an ISO 8601 instant";
    if (duration && !clock_has_end(&contest->clock) &&
        !duration_parse(duration, &contest->clock.duration_ms))
        wrong = "\"duration\" must be H:MM:SS";
    if (penalty && !contest->states_penalty && !read_penalty(contest, penalty))
        wrong = "\"penalty_time\" must be H:MM:SS, or a number of minutes";
    if (wrong) return FAIL(error, STATUS_UNABLE, "%s: %s", about.path, wrong);
    return about.json || read_state(contest, root, error);
}

/* ---- problems.json */

static char *find_package(const char *root, json_t *object, const char *id) {
    const char *referenced = referenced_name(object, "package");
    g_autofree char *folder = g_build_filename(root, "problems", id, NULL);
    g_autofree char *own = g_strconcat(id, ".zip", NULL),
                    *beside = g_strconcat(folder, ".zip", NULL);
    const char *const names[] = {referenced, own, "package.zip"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i] && has_file(folder, names[i])) return g_build_filename(folder, names[i], NULL);
    if (g_file_test(beside, G_FILE_TEST_EXISTS)) return g_steal_pointer(&beside);
    return g_file_test(folder, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&folder) : NULL;
}

static bool read_limit(const Endpoint *endpoint, size_t index, const char *key, int most,
                       int64_t unit, int64_t *limit, GError **error) {
    const char *text = text_at(json_array_get(endpoint->json, index), key);
    char *end = NULL;
    const double number = text ? g_ascii_strtod(text, &end) : 0;
    if (!text || (!*end && number >= 0 && number <= most)) {
        *limit = llround(number * (double)unit);
        return true;
    }
    g_autofree char *wanted = g_strdup_printf("a number from 0 to %d", most);
    return fail_item(endpoint, index, key, wanted, error);
}

static bool read_problem(Contest *contest, const Endpoint *endpoint, size_t index, GError **error) {
    json_t *object = json_array_get(endpoint->json, index);
    const char *id = text_at(object, "id"), *label = text_at(object, "label");
    if (!is_plain_name(id)) return fail_item(endpoint, index, "id", "an identifier", error);
    if (!label) label = id;
    for (guint i = 0; i < contest->problems->len; i++)
        if (g_ascii_strcasecmp(contest_problem(contest, i)->label, label) == 0)
            return fail_item(endpoint, index, "label", "no other problem's", error);
    ContestProblem *problem = contest_add_problem(contest);
    *problem = (ContestProblem){.label = g_strdup(label),
                                .id = g_strdup(id),
                                .path = find_package(contest->folder, object, id),
                                .origin = g_strdup("problems.json")};
    if (!problem->path)
        return FAIL(error, STATUS_UNABLE,
                    "%s: the package lacks problems/%s/%s.zip; add it, or name the problems in a "
                    "contest.yaml with \"submissions: {path: EXPORT, layout: clics}\"",
                    endpoint->path, id, id);
    JudgeLimits *limits = &problem->limits;
    return read_limit(endpoint, index, "time_limit", MOST_SECONDS, SECOND_MS, &limits->time_ms,
                      error) &&
           read_limit(endpoint, index, "memory_limit", MOST_MEMORY_MIB, 1 << 20,
                      &limits->memory_bytes, error) &&
           read_limit(endpoint, index, "output_limit", MOST_OUTPUT_MIB, 1 << 20,
                      &limits->output_bytes, error);
}

static int compare_ordinals(gconstpointer a, gconstpointer b, gpointer list) {
    const char *ordinal = text_at(json_array_get(list, *(const guint *)a), "ordinal");
    const char *other = text_at(json_array_get(list, *(const guint *)b), "ordinal");
    return strverscmp(ordinal ? ordinal : "", other ? other : "");
}

static bool read_problems(Contest *contest, GError **error) {
    g_auto(Endpoint) problems = {0};
    if (!read_endpoint(contest, contest->folder, "problems", JSON_ARRAY, &problems, error))
        return false;
    const size_t count = json_array_size(problems.json);
    if (count == 0 || count > CONTEST_MAX_PROBLEMS)
        return FAIL(error, STATUS_UNABLE, "%s: it must list from 1 to %d problems", problems.path,
                    CONTEST_MAX_PROBLEMS);
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < count; i++) g_array_append_val(order, i);
    g_array_sort_with_data(order, compare_ordinals, problems.json);
    for (guint i = 0; i < count; i++)
        if (!read_problem(contest, &problems, g_array_index(order, guint, i), error)) return false;
    return true;
}

bool clics_read_contest(Contest *contest, const Observer *observer, GError **error) {
    g_auto(Endpoint) about = {0};
    if (!read_endpoint(contest, contest->folder, "contest", JSON_OBJECT, &about, error))
        return false;
    if (!about.json)
        observer_warn(observer,
                      "the package has no contest.json, so the rules are the ICPC's, with "
                      "a penalty of %d minutes",
                      CONTEST_DEFAULT_PENALTY);
    const char *name = text_at(about.json, "name");
    if (name) {
        g_free(contest->name);
        contest->name = g_strdup(name);
    }
    const bool is_scored = g_strcmp0(text_at(about.json, "scoreboard_type"), "score") == 0;
    contest->rules = is_scored ? RULES_BEST : RULES_ICPC;
    contest->layout = LAYOUT_CLICS;
    contest->submissions = g_strdup("");
    return read_problems(contest, error);
}

/* ---- judgement-types.json */

/* A contest that has no MLE counts it as a run-time error, and an OLE as a wrong answer. */
static bool read_penalties(Contest *contest, const char *root, GError **error) {
    static const struct {
        const char *id;
        VerdictSet verdicts;
    } types[] = {{"CE", ONLY(CE)},
                 {"TLE", ONLY(TLE)},
                 {"WA", ONLY(WA) | ONLY(OLE)},
                 {"RTE", ONLY(RE) | ONLY(MLE)},
                 {"MLE", ONLY(MLE)},
                 {"OLE", ONLY(OLE)}};
    g_auto(Endpoint) listed = {0};
    if (!read_endpoint(contest, root, "judgement-types", JSON_ARRAY, &listed, error)) return false;
    for (size_t k = 0; k < G_N_ELEMENTS(types); k++)
        for (size_t i = 0; i < json_array_size(listed.json); i++) {
            json_t *type = json_array_get(listed.json, i);
            if (g_strcmp0(text_at(type, "id"), types[k].id) != 0 ||
                !json_object_get(type, "penalty"))
                continue;
            if (flag_at(type, "penalty")) contest->penalised |= types[k].verdicts;
            else contest->penalised &= ~types[k].verdicts;
        }
    return true;
}

/* ---- teams.json and submissions.json */

/* How a team is ranked. */
typedef struct {
    bool is_hidden;
    int sort_order;
    const char *group; /* that gives it its sort order; may be NULL */
} Placing;

static bool is_member(json_t *team, const char *group) {
    const json_t *ids = json_object_get(team, "group_ids");
    for (size_t i = 0; group && i < json_array_size(ids); i++) {
        g_autoptr(json_t) holder = json_pack("{sO}", "id", json_array_get(ids, i));
        if (g_strcmp0(text_at(holder, "id"), group) == 0) return true;
    }
    return false;
}

/* DOMjudge hides the jury's teams by their group, and ranks each of its sort orders apart. */
static Placing placing_of(json_t *team, const json_t *groups, const char *main_group) {
    Placing placing = {flag_at(team, "hidden") || (main_group && !is_member(team, main_group)), 0,
                       NULL};
    for (size_t i = 0; i < json_array_size(groups); i++) {
        json_t *group = json_array_get(groups, i);
        if (!is_member(team, text_at(group, "id"))) continue;
        placing.is_hidden = placing.is_hidden || flag_at(group, "hidden");
        const char *order = text_at(group, "sortorder");
        gint64 number = 0;
        if (!order || !g_ascii_string_to_signed(order, 10, 0, G_MAXINT, &number, NULL) ||
            (placing.group && number >= placing.sort_order))
            continue;
        placing.sort_order = (int)number;
        placing.group = text_at(group, text_at(group, "name") ? "name" : "id");
    }
    return placing;
}

/* The organizer's own roster stands in for the teams, but the export still says how each is ranked.
 */
static bool read_teams(Contest *contest, const char *root, GError **error) {
    g_auto(Endpoint) teams = {0};
    g_auto(Endpoint) groups = {0};
    g_auto(Endpoint) about = {0};
    if (!read_endpoint(contest, root, "teams", JSON_ARRAY, &teams, error) ||
        !read_endpoint(contest, root, "groups", JSON_ARRAY, &groups, error) ||
        !read_endpoint(contest, root, "contest", JSON_OBJECT, &about, error))
        return false;
    for (size_t i = 0; i < json_array_size(teams.json); i++) {
        json_t *team = json_array_get(teams.json, i);
        const char *id = text_at(team, "id"), *name = text_at(team, "display_name");
        const Placing placing =
            placing_of(team, groups.json, text_at(about.json, "main_scoreboard_group_id"));
        if (!name) name = text_at(team, "name");
        const bool enrols = id && (!contest->roster || placing.is_hidden);
        if ((!enrols || !contest_enrol(contest, id, name)) && !contest->roster)
            return fail_item(&teams, i, "id", "there, and no other team's", error);
        const int index = id ? contest_find_contestant(contest, id) : NOT_KNOWN;
        if (index == NOT_KNOWN) continue;
        Contestant *contestant = contest_contestant(contest, (guint)index);
        contestant->is_hidden = placing.is_hidden;
        contestant->sort_order = placing.sort_order;
        g_free(contestant->group);
        contestant->group = g_strdup(placing.group);
    }
    return true;
}

typedef struct {
    EntryBuilder *builder;
    const char *root;
    Endpoint problems, submissions;
    GArray *teams; /* of Account, one for each submission that names a team */
    guint next_team;
} Package;

static GArray *identify_teams(Contest *contest, const json_t *submissions) {
    GArray *teams = g_array_new(FALSE, FALSE, sizeof(Account));
    for (size_t i = 0; i < json_array_size(submissions); i++) {
        const Account team = {.name = text_at(json_array_get(submissions, i), "team_id")};
        if (team.name) g_array_append_val(teams, team);
    }
    contest_identify_accounts(contest, teams);
    return teams;
}

/* The label that the contest has for a problem of the package, whose id it then takes on. */
static const char *label_of(const Package *package, const char *id) {
    const Contest *contest = package->builder->contest;
    for (guint i = 0; i < contest->problems->len; i++)
        if (g_strcmp0(contest_problem(contest, i)->id, id) == 0)
            return contest_problem(contest, i)->label;
    for (size_t i = 0; i < json_array_size(package->problems.json); i++) {
        json_t *object = json_array_get(package->problems.json, i);
        const char *label = text_at(object, "label");
        const int found = label && g_strcmp0(text_at(object, "id"), id) == 0
                              ? contest_find_problem(contest, label)
                              : NOT_KNOWN;
        if (found == NOT_KNOWN) continue;
        ContestProblem *problem = contest_problem(contest, (guint)found);
        if (!problem->id) problem->id = g_strdup(id);
        return problem->label;
    }
    return id;
}

static bool read_submission(Package *package, size_t index, GError **error) {
    Contest *contest = package->builder->contest;
    const Endpoint *endpoint = &package->submissions;
    json_t *object = json_array_get(endpoint->json, index);
    const char *id = text_at(object, "id"), *team = text_at(object, "team_id");
    const char *problem = text_at(object, "problem_id"), *time = text_at(object, "contest_time");
    const char *file = referenced_name(object, "files");
    if (!time) time = text_at(object, "time");
    if (!is_plain_name(id)) return fail_item(endpoint, index, "id", "an identifier", error);
    if (!problem) return fail_item(endpoint, index, "problem_id", "an identifier", error);
    Submitted submitted = {.holding = HOLDS_PROGRAM,
                           .language = text_at(object, "language_id"),
                           .entry_point = text_at(object, "entry_point")};
    if (!time || !clock_read(&contest->clock, time, &submitted.moment, NULL))
        return fail_item(endpoint, index, "contest_time", "H:MM:SS", error);

    g_autofree char *folder = g_build_filename(package->root, "submissions", id, NULL);
    if (!file || !has_file(folder, file)) file = "files.zip";
    /* Someone may have unpacked it in place. */
    if (!has_file(folder, file) && has_file(folder, ".")) file = NULL;
    g_autofree char *path = g_build_filename(folder, file, NULL);
    g_autofree char *shown = g_build_filename(contest->submissions, "submissions", id, file, NULL);
    if (!team) {
        contest_leave_unclaimed(contest, shown, "no team sent it", UNJUDGED_STRAY);
        return true;
    }
    submitted.path = shown;
    submitted.contestant = g_array_index(package->teams, Account, package->next_team++).contestant;
    return entry_builder_add_path(package->builder, &submitted, label_of(package, problem), path,
                                  error);
}

/* Lists each folder under submissions/ that submissions.json does not mention. */
static void leave_unlisted(const Package *package) {
    Contest *contest = package->builder->contest;
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < json_array_size(package->submissions.json); i++)
        g_hash_table_add(ids,
                         (gpointer)text_at(json_array_get(package->submissions.json, i), "id"));
    g_autofree char *folder = g_build_filename(package->root, "submissions", NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *shown = g_build_filename(contest->submissions, "submissions", name, NULL);
        if (!g_hash_table_contains(ids, name))
            contest_leave_unclaimed(contest, shown, "submissions.json does not list it",
                                    UNJUDGED_STRAY);
    }
}

bool clics_read_submissions(EntryBuilder *builder, const char *path, GError **error) {
    Contest *contest = builder->contest;
    g_autofree char *folder = g_file_test(path, G_FILE_TEST_IS_DIR)
                                  ? g_strdup(path)
                                  : handed_files_unpack(contest, path, error);
    if (!folder) return false;
    g_autofree char *root = clics_find_root(folder);
    if (!root) return FAIL(error, STATUS_UNABLE, "%s: it has no submissions.json", path);
    g_ptr_array_add(contest->inputs, g_build_filename(root, "scoreboard.json", NULL));
    Package package = {.builder = builder, .root = root};
    bool is_read =
        read_clock(contest, root, error) && read_teams(contest, root, error) &&
        read_penalties(contest, root, error) &&
        read_endpoint(contest, root, "problems", JSON_ARRAY, &package.problems, error) &&
        read_endpoint(contest, root, "submissions", JSON_ARRAY, &package.submissions, error);
    package.teams = identify_teams(contest, is_read ? package.submissions.json : NULL);
    for (size_t i = 0; is_read && i < json_array_size(package.submissions.json); i++)
        is_read = read_submission(&package, i, error);
    if (is_read) leave_unlisted(&package);
    g_array_unref(package.teams);
    endpoint_clear(&package.problems);
    endpoint_clear(&package.submissions);
    return is_read;
}
