#include "maze/search.h"

#include <inttypes.h>

#include "gen/maze/maze_list.h"
#include "toolkit/base/suggestion.h"

/* A few seconds on a 20 x 20 grid. */
enum { DEFAULT_STEPS = 200000 };

void search_words_clear(SearchWords *words) {
    char *const texts[] = {words->maximize, words->variant, words->from,  words->maze, words->rows,
                           words->columns,  words->shape,   words->steps, words->seed, words->runs};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
    g_strfreev(words->required);
    g_strfreev(words->settings);
}

/* Leaves `number` alone if the option was not given. */
static bool parse_number(const char *option, const char *text, Range allowed, int64_t *number,
                         GError **error) {
    if (!text || g_ascii_string_to_signed(text, 10, allowed.low, allowed.high, number, NULL))
        return true;
    return FAIL(error, STATUS_UNABLE,
                "%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%.40s'", option,
                allowed.low, allowed.high, text);
}

static bool parse_goal(const char *name, TraitId *trait, GError **error) {
    if (!name)
        return FAIL(error, STATUS_UNABLE, "say what to search for, such as --maximize pushes");
    return trait_parse(name, trait, error) &&
           (!traits[*trait].is_flag ||
            FAIL(error, STATUS_UNABLE,
                 "'%s' is true or false, not a number to raise; use --require %s=true", name,
                 name));
}

static bool parse_bounds(const SearchWords *words, GArray *bounds, GError **error) {
    for (char **each = words->required; each && *each; each++) {
        g_auto(GStrv) parts = g_strsplit(*each, "=", 2);
        TraitBound bound;
        if (g_strv_length(parts) < 2)
            return FAIL(error, STATUS_UNABLE,
                        "--require takes TRAIT=RANGE, such as pushes=10..20, not '%.40s'", *each);
        if (!trait_parse(parts[0], &bound.trait, error) ||
            !trait_parse_range(bound.trait, parts[1], &bound.range, error)) {
            g_prefix_error(error, "--require: ");
            return false;
        }
        g_array_append_val(bounds, bound);
    }
    return true;
}

static bool parse_setting(const char *text, ShapeSettings *settings, GError **error) {
    const Shape *shape = settings->shape;
    g_auto(GStrv) parts = g_strsplit(text, "=", 2);
    if (g_strv_length(parts) < 2)
        return FAIL(error, STATUS_UNABLE, "write OPTION=RANGE, such as walls=30, not '%.40s'",
                    text);
    const int index = shape_option_index(shape, parts[0]);
    if (index >= 0)
        return range_parse(parts[1], shape->options[index].allowed, &settings->options[index],
                           error);
    const char *names[SHAPE_MAX_OPTIONS + 1] = {0};
    for (int i = 0; shape->options[i].name; i++) names[i] = shape->options[i].name;
    g_autofree char *advice = names[0] ? suggestion_for(parts[0], names) : g_strdup("it has none");
    return FAIL(error, STATUS_UNABLE, "the shape %s has no option '%.40s'; %s", shape->name,
                parts[0], advice);
}

static bool fail_unknown_shape(const char *name, GError **error) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Shape *const *each = shapes; *each; each++)
        g_ptr_array_add(names, (char *)(*each)->name);
    g_ptr_array_add(names, NULL);
    g_autofree char *advice = suggestion_for(name, (const char *const *)names->pdata);
    return FAIL(error, STATUS_UNABLE, "unknown shape '%.40s'; %s", name, advice);
}

static bool parse_shape(const SearchWords *words, const Variant *variant, ShapeSettings *settings,
                        GError **error) {
    const Shape *shape = shape_named(words->shape ? words->shape : "scatter");
    int64_t rows = variant->classic_side, columns = variant->classic_side;
    if (words->maze) return FAIL(error, STATUS_UNABLE, "--maze goes only with --from");
    if (!shape) return fail_unknown_shape(words->shape, error);
    if (!parse_number("--rows", words->rows, (Range){1, MAZE_MAX_SIDE}, &rows, error) ||
        !parse_number("--columns", words->columns, (Range){1, MAZE_MAX_SIDE}, &columns, error))
        return false;
    *settings = shape_settings(shape, (Range){rows, rows}, (Range){columns, columns});
    for (char **each = words->settings; each && *each; each++) {
        if (parse_setting(*each, settings, error)) continue;
        g_prefix_error(error, "--set: ");
        return false;
    }
    return true;
}

static bool read_start(const SearchWords *words, const Variant **variant, Maze *start,
                       const Observer *observer, GError **error) {
    if (words->rows || words->columns || words->shape || words->settings)
        return FAIL(error, STATUS_UNABLE,
                    "--from gives the start and its size; leave out --rows, --columns, --shape "
                    "and --set");
    g_autoptr(MazeList) mazes = maze_list_read(words->from, variant, observer, error);
    if (!mazes) return false;
    if (mazes->len == 0) return FAIL(error, STATUS_UNABLE, "%s: it has no maze", words->from);
    if (mazes->len > 1 && !words->maze)
        return FAIL(error, STATUS_UNABLE, "%s: it has %u mazes; choose one with --maze K",
                    words->from, mazes->len);
    int64_t number = 1;
    if (!parse_number("--maze", words->maze, (Range){1, mazes->len}, &number, error)) return false;
    maze_copy(start, maze_list_at(mazes, (guint)number - 1));
    return true;
}

static bool parse_effort(const SearchWords *words, Restarts *restarts, GError **error) {
    int64_t runs = 1;
    restarts->annealing.steps = DEFAULT_STEPS;
    restarts->first_seed = 1;
    if (!parse_number("--steps", words->steps, (Range){0, ANNEAL_MAX_STEPS},
                      &restarts->annealing.steps, error) ||
        !parse_number("--runs", words->runs, (Range){1, RESTARTS_MAX_COUNT}, &runs, error))
        return false;
    restarts->count = (int)runs;
    return parse_number("--seed", words->seed, (Range){0, INT64_MAX - (runs - 1)},
                        &restarts->first_seed, error);
}

bool search_request_read(const SearchWords *words, SearchRequest *request, GError **error) {
    Restarts *restarts = &request->restarts;
    Annealing *annealing = &restarts->annealing;
    request->bounds = g_array_new(FALSE, FALSE, sizeof(TraitBound));
    if (!parse_goal(words->maximize, &annealing->trait, error) ||
        !parse_bounds(words, request->bounds, error) || !parse_effort(words, restarts, error) ||
        (words->from &&
         !read_start(words, &request->variant, &request->start, restarts->observer, error)))
        return false;
    if (!request->variant) request->variant = variants[0];
    restarts->start = words->from ? &request->start : NULL;
    annealing->bounds = (const TraitBound *)(void *)request->bounds->data;
    annealing->bound_count = request->bounds->len;
    return words->from || parse_shape(words, request->variant, &restarts->shape, error);
}

void search_request_clear(SearchRequest *request) {
    maze_free(&request->start);
    g_clear_pointer(&request->bounds, g_array_unref);
}

static void append_option(GString *command, const char *option, const char *value) {
    if (!value) return;
    const bool is_plain =
        *value && !value[strspn(value, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-./=")];
    g_autofree char *word = is_plain ? g_strdup(value) : g_shell_quote(value);
    g_string_append_printf(command, " %s %s", option, word);
}

char *search_command(const SearchWords *words, const SearchRequest *request,
                     const SearchResult *found) {
    GString *command = g_string_new("pushkit search");
    append_option(command, "--maximize", traits[request->restarts.annealing.trait].name);
    append_option(command, "--variant", words->variant);
    append_option(command, "--from", words->from);
    append_option(command, "--maze", words->maze);
    append_option(command, "--rows", words->rows);
    append_option(command, "--columns", words->columns);
    append_option(command, "--shape", words->shape);
    for (char **each = words->settings; each && *each; each++)
        append_option(command, "--set", *each);
    for (char **each = words->required; each && *each; each++)
        append_option(command, "--require", *each);
    g_string_append_printf(command, " --steps %" PRId64 " --seed %" PRId64,
                           request->restarts.annealing.steps, found->seed);
    return g_string_free(command, FALSE);
}
