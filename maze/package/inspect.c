#include "maze/package/inspect.h"

#include "checker/answer_parts.h"
#include "gen/maze/input_file.h"
#include "gen/maze/symmetry.h"
#include "gen/spec/notation.h"
#include "maze/package/package.h"
#include "toolkit/verify/package/junk.h"

/* ---- The manifest */

static const char *const tie_names[] = {[TIES_ANY] = "any", [TIES_CANONICAL] = "canonical"};

/* A key that is set again keeps its place, so the first ones here give the order of the file. */
json_t *maze_manifest_keys(const Problem *problem, json_t *common) {
    const Spec *const spec = maze_spec(problem);
    const MazeLimits limits = spec->maze_limits;
    json_t *const root = json_pack("{s:n, s:n, s:n, s:s, s:s}", "format", "package", "id",
                                   "variant", spec->variant->name, "ties", tie_names[spec->ties]);
    json_object_update(root, common);
    json_object_update_new(json_object_get(root, "limits"),
                           json_pack("{s:i, s:i, s:I}", "rows", limits.rows, "columns",
                                     limits.columns, "mazes", (json_int_t)limits.mazes));
    if (limits.cells)
        json_object_set_new(json_object_get(root, "limits"), "cells", json_integer(limits.cells));
    notation_add_to_json(spec->variant, root);
    return root;
}

static void free_rules(PluginData *rules) { g_free(rules); }

static PluginData *rules_new(CheckRules rules, MazeLimits limits) {
    return g_memdup2(&(PackagedRules){{free_rules}, rules, limits}, sizeof(PackagedRules));
}

static CheckRules rules_of(const PluginData *rules) {
    return ((const PackagedRules *)rules)->rules;
}

static bool read_keys(const json_t *root, CheckRules *rules, MazeLimits *limits, GError **error) {
    const char *variant, *ties;
    json_int_t mazes, cells = 0;
    json_error_t fault;
    if (json_unpack_ex((json_t *)root, &fault, 0, "{s:s, s:s, s:{s:i, s:i, s:I, s?I}}", "variant",
                       &variant, "ties", &ties, "limits", "rows", &limits->rows, "columns",
                       &limits->columns, "mazes", &mazes, "cells", &cells) != 0)
        return FAIL_DAMAGED(error, "%s", fault.text);
    g_autoptr(GError) cause = NULL;
    limits->mazes = mazes;
    limits->cells = cells;
    rules->variant = notation_from_json(root, &cause);
    rules->ties = g_str_equal(ties, tie_names[TIES_CANONICAL]) ? TIES_CANONICAL : TIES_ANY;
    if (!rules->variant) return FAIL_DAMAGED(error, "%s", cause->message);
    if (!g_str_equal(ties, tie_names[rules->ties]))
        return FAIL_DAMAGED(error, "there is no tie rule '%s'", ties);
    return (mazes > 0 && MIN(limits->rows, limits->columns) > 0 &&
            MAX(limits->rows, limits->columns) <= MAZE_MAX_SIDE) ||
           FAIL_DAMAGED(error, "a limit is out of range");
}

static PluginData *read_manifest(const json_t *root, GError **error) {
    CheckRules rules;
    MazeLimits limits;
    return read_keys(root, &rules, &limits, error) ? rules_new(rules, limits) : NULL;
}

/* ---- Probes */

static bool is_route(const GString *token) {
    return strspn(token->str, CLASSIC_LETTERS) == token->len;
}

GBytes *probe_output(const Probe *probe, const Variant *variant, GBytes *input_bytes,
                     GBytes *answer_bytes) {
    Scanner input = scanner_of_gbytes(input_bytes), answer = scanner_of_gbytes(answer_bytes);
    const char *const start = answer.next;
    MazeReader reader = reader_start(&input, variant);
    g_auto(Maze) maze = {0};
    while (reader_next(&reader, &maze) == READ_MAZE) {
        const AnswerParts parts = answer_split(variant, &answer);
        if (parts.is_impossible || parts.value.length == 0) continue;
        g_autoptr(GString) value = g_string_new_len(parts.value.bytes, (gssize)parts.value.length);
        if (parts.is_route) variant_read_moves(variant, value->str, value->len);
        if (probe->change && !probe->change(&maze, value)) continue;
        if (parts.is_route) variant_spell_moves(variant, value->str, value->len);
        const char *const rest = parts.value.bytes + parts.value.length;
        GString *const output = g_string_new_len(start, parts.value.bytes - start);
        g_string_append(output, probe->change ? value->str : variant->impossible);
        return g_string_free_to_bytes(g_string_append_len(output, rest, answer.end - rest));
    }
    return NULL;
}

/* The solver breaks ties by an order of directions. Half a turn reverses that order within each
 * axis and a transposition swaps the axes, so wherever two optimal routes part, some image of the
 * maze prefers the other one. */
static bool take_other_route(const Maze *maze, GString *route) {
    static const struct {
        Symmetry symmetry;
        const char *letters; /* what NSWEnswe in the image are in the maze */
    } images[] = {{SYMMETRY_IDENTITY, "NSWEnswe"},
                  {SYMMETRY_ROTATE_180, "SNEWsnew"},
                  {SYMMETRY_TRANSPOSE, "WENSwens"}};
    g_autoptr(Solver) solver = solver_new();
    g_auto(Maze) image = {0};
    for (size_t i = 0; is_route(route) && i < G_N_ELEMENTS(images); i++) {
        g_auto(Text) other = {0};
        Cost cost;
        symmetry_apply(images[i].symmetry, maze, &image);
        if (solver_route(solver, &image, &cost, &other) != SOLVE_FOUND) return false;
        for (size_t k = 0; k < other.length; k++)
            other.bytes[k] =
                images[i].letters[strchr(images[0].letters, other.bytes[k]) - images[0].letters];
        if (other.length == route->len && memcmp(other.bytes, route->str, route->len) == 0)
            continue;
        g_string_overwrite_len(route, 0, other.bytes, (gssize)other.length);
        return true;
    }
    return false;
}

/* After any move, the cell that the player came from is free. */
static bool step_back_once(const Maze *maze, GString *route) {
    (void)maze;
    if (!is_route(route) || route->len < 2) return false;
    const Direction first = move_direction(route->str[0]);
    const char detour[] = {direction_walk_letter(direction_opposite(first)),
                           direction_walk_letter(first), '\0'};
    g_string_insert(route, 1, detour);
    return true;
}

/* It costs as much as the answer, but its last push has no box ahead. */
static bool turn_last_push(const Maze *maze, GString *route) {
    (void)maze;
    if (!is_route(route)) return false;
    char *const last = &route->str[route->len - 1];
    *last = g_ascii_toupper(direction_walk_letter(direction_opposite(move_direction(*last))));
    return true;
}

static bool lower_case(const Maze *maze, GString *route) {
    (void)maze;
    return is_route(route) && g_string_ascii_down(route);
}

static bool count_two_more(const Maze *maze, GString *counts) {
    (void)maze;
    if (!g_ascii_isdigit(counts->str[0])) return false;
    char *rest = NULL;
    const gint64 pushes = g_ascii_strtoll(counts->str, &rest, 10);
    g_autofree char *moves = g_strdup(rest);
    g_string_printf(counts, "%" G_GINT64_FORMAT "%s", pushes + 2, moves);
    return true;
}

const Probe probes[] = {
    {"a different optimal route", true, take_other_route},
    {"a legal but longer route", false, step_back_once},
    {"an illegal route of the right length", false, turn_last_push},
    {"pushes in lower case", false, lower_case},
    {"too many pushes", false, count_two_more},
    {"giving up on a maze with a solution", false, NULL},
    {NULL, false, NULL},
};

/* Tries a probe on the first test that offers it, and then adds it to `tried`. */
static bool try_probe(const Inspection *inspection, const GPtrArray *tests, const Probe *probe,
                      Verdict expected, GString *tried, GError **error) {
    for (guint i = 0; i < tests->len; i++) {
        const TestCase *const test = tests->pdata[i];
        g_autoptr(GBytes) output = probe_output(probe, rules_of(inspection->rules).variant,
                                                inspected_input(inspection, test)->bytes,
                                                inspected_answer(inspection, test)->bytes);
        if (!output) continue;
        g_string_append_printf(tried, "%s%s", tried->len ? ", " : "", probe->what);
        return inspect_output(inspection, test, output, probe->what, expected, error);
    }
    return true;
}

static bool try_probes(Inspection *inspection, const GPtrArray *tests, bool ties) {
    const char *const check = ties ? "ties" : "wrong outputs";
    const CheckRules rules = rules_of(inspection->rules);
    if (ties && rules.variant->asks != ANSWER_ROUTE) return true;
    const bool is_right = ties && rules.ties == TIES_ANY;
    g_autoptr(GString) tried = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    for (const Probe *probe = probes; probe->what; probe++)
        if (probe->is_tie == ties &&
            !try_probe(inspection, tests, probe, is_right ? VERDICT_AC : VERDICT_WA, tried, &error))
            return checks_fail_with(inspection->checks, check, error);
    if (!tried->len)
        return checks_warn(inspection->checks, check, "no maze has %s, so none was tried",
                           ties ? "a second optimal route" : "a solution");
    return checks_pass(inspection->checks, check, "%s: %s", is_right ? "accepted" : "rejected",
                       tried->str);
}

static bool try_junk(Inspection *inspection, const TestCase *test) {
    g_autoptr(GString) tried = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    for (const MadeOutput *junk = junk_outputs; junk->what; junk++) {
        g_autoptr(GBytes) output = junk->make(inspected_answer(inspection, test)->bytes);
        g_string_append_printf(tried, "%s%s", tried->len ? ", " : "", junk->what);
        if (!inspect_output(inspection, test, output, junk->what, VERDICT_WA, &error))
            return checks_fail_with(inspection->checks, "junk", error);
    }
    return checks_pass(inspection->checks, "junk", "rejected: %s", tried->str);
}

static bool probe_checker(Inspection *inspection, const GPtrArray *tests) {
    const bool takes_ties = try_probes(inspection, tests, true);
    const bool takes_wrong = try_probes(inspection, tests, false);
    return try_junk(inspection, tests->pdata[0]) && takes_ties && takes_wrong;
}

/* ---- The other hooks */

static const char *problem_kind(const PluginData *rules) { return rules_of(rules).variant->name; }

static bool needs_checker(const PluginData *rules) { return rules_need_checker(rules_of(rules)); }

static bool input_is_valid(const PluginData *rules, const NamedFile *file, GError **error) {
    Scanner input = scanner_of_gbytes(file->bytes);
    InputFault fault;
    return validate_input(rules_of(rules).variant, ((const PackagedRules *)rules)->limits, &input,
                          &fault) ||
           fail_at_fault(error, STATUS_WRONG, file->name, &fault);
}

static bool output_is_right(const PluginData *rules, GBytes *input_bytes, GBytes *output_bytes,
                            GError **error) {
    Scanner input = scanner_of_gbytes(input_bytes), output = scanner_of_gbytes(output_bytes);
    const Finding finding = check_output(rules_of(rules), &input, &output, NULL);
    return finding.outcome == OUTCOME_ACCEPTED || FAIL(error, STATUS_WRONG, "%s", finding.message);
}

/* ---- The stand-alone programs */

static void add_source(FileSet *files, const char *name, const Spec *spec, ProgramRole role) {
    char *const source = standalone_source(spec, "icpc", role);
    g_autoptr(GBytes) bytes = g_bytes_new_take(source, strlen(source));
    file_set_add(files, name, bytes);
}

static int by_name(gconstpointer a, gconstpointer b) {
    return strcmp((*(const NamedFile *const *)a)->name, (*(const NamedFile *const *)b)->name);
}

/* Each is named by its path. */
static bool add_test_files(FileSet *files, const Problem *problem, GError **error) {
    for (guint i = 0; i < 2 * problem->tests->len; i++) {
        const TestCase *const test = problem_test(problem, i / 2);
        const char *const path = i % 2 ? test->answer_path : test->input_path;
        g_autoptr(GBytes) bytes = bytes_of_file(path, SIZE_MAX, error);
        if (!bytes) return false;
        file_set_add(files, path, bytes);
    }
    g_ptr_array_sort(files, by_name);
    return true;
}

/* As the ICPC judges would, on the problem's own tests. */
static CheckList *inspect_standalone(const Problem *problem, PackageVerifyOptions options) {
    const Spec *const spec = maze_spec(problem);
    Contents *const contents = contents_new(file_set_new(), NULL);
    g_auto(Inspection) inspection = {.options = options,
                                     .checks = checks_new(problem->folder),
                                     .contents = contents,
                                     .importer = &importer_icpc,
                                     .hooks = &maze_inspect_hooks,
                                     .rules = rules_new(spec_check_rules(spec), spec->maze_limits)};
    contents->problem = problem_ref(problem);
    contents->checker_call = &checker_call_icpc;
    add_source(contents->programs[ROLE_CHECKER], "checker.c", spec, PROGRAM_CHECKER);
    add_source(contents->programs[ROLE_VALIDATOR], "validator.c", spec, PROGRAM_VALIDATOR);
    g_autoptr(GError) error = NULL;
    if (!add_test_files(contents->files, problem, &error)) {
        checks_fail_with(inspection.checks, "programs", error);
    } else if (inspect_builds(&inspection)) {
        inspect_validator(&inspection);
        inspect_checker(&inspection);
    }
    return inspection.checks;
}

const InspectHooks maze_inspect_hooks = {.read_manifest = read_manifest,
                                         .problem_kind = problem_kind,
                                         .needs_checker = needs_checker,
                                         .check_input = input_is_valid,
                                         .check_output = output_is_right,
                                         .probe_checker = probe_checker,
                                         .inspect_programs = inspect_standalone};
