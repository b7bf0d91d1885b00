/* pushkit search: anneals a maze towards a high trait, and prints it with the command that finds
 * it. */
#include <inttypes.h>

#include "cli/commands.h"
#include "gen/maze/maze_list.h"
#include "gen/search/restarts.h"
#include "toolkit/base/suggestion.h"
#include "toolkit/report/terminal.h"

/* A few seconds on a 20 x 20 grid. */
enum { DEFAULT_STEPS = 200000 };

/* The options as they were typed; NULL for one that was not. */
typedef struct {
    char *maximize, *variant, *from, *maze, *rows, *columns, *shape, *steps, *seed, *runs, *output;
    GStrv required, settings;
} Words;

static void words_clear(Words *words) {
    char *const texts[] = {words->maximize, words->variant, words->from,  words->maze,
                           words->rows,     words->columns, words->shape, words->steps,
                           words->seed,     words->runs,    words->output};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
    g_strfreev(words->required);
    g_strfreev(words->settings);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Words, words_clear)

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

static bool parse_bounds(const Words *words, GArray *bounds, GError **error) {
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

static bool parse_shape(const Words *words, const Variant *variant, ShapeSettings *settings,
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

static bool read_start(const Words *words, const Variant **variant, Maze *start, GError **error) {
    if (words->rows || words->columns || words->shape || words->settings)
        return FAIL(error, STATUS_UNABLE,
                    "--from gives the start and its size; leave out --rows, --columns, --shape "
                    "and --set");
    g_autoptr(MazeList) mazes = maze_list_read(words->from, variant, &terminal_observer, error);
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

static bool parse_effort(const Words *words, Restarts *restarts, GError **error) {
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

static void append_option(GString *command, const char *option, const char *value) {
    if (!value) return;
    const bool is_plain =
        *value && !value[strspn(value, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-./=")];
    g_autofree char *word = is_plain ? g_strdup(value) : g_shell_quote(value);
    g_string_append_printf(command, " %s %s", option, word);
}

static void print_recipe(const Words *words, const Restarts *restarts, const SearchResult *found) {
    const Trait *trait = &traits[restarts->annealing.trait];
    g_autoptr(GString) command = g_string_new("pushkit search");
    append_option(command, "--maximize", trait->name);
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
    terminal_print(stderr, STYLE_PLAIN,
                   "%s: %" PRId64 "\n%s --steps %" PRId64 " --seed %" PRId64 "\n", trait->name,
                   found->value, command->str, restarts->annealing.steps, found->seed);
}

static bool write_maze(const char *path, const Variant *variant, const Maze *maze, GError **error) {
    g_auto(Text) text = {0};
    variant_write_case(variant, maze, 1, 1, &text);
    if (write_result(path, text.bytes, text.length, error)) return true;
    /* A long search must not be lost to a mistyped path or a full disk. */
    if (!g_str_equal(path, "-")) write_result("-", text.bytes, text.length, NULL);
    return false;
}

typedef struct {
    const char *path, *trait;
    const Variant *variant;
} Destination;

static void save_when_interrupted(gconstpointer context, const SearchResult *best) {
    const Destination *destination = context;
    g_autoptr(GError) error = NULL;
    terminal_print(stderr, STYLE_PLAIN,
                   "%s: %" PRId64
                   "\nThe search was interrupted. This is its best maze so far; go on "
                   "from it with --from.\n",
                   destination->trait, best->value);
    if (!write_maze(destination->path, destination->variant, &best->maze, &error))
        terminal_print_error(error->message);
    fflush(stdout);
}

static bool search(const Words *words, int jobs, GError **error) {
    const Variant *variant = NULL;
    g_auto(Maze) start = {0};
    g_autoptr(GArray) bounds = g_array_new(FALSE, FALSE, sizeof(TraitBound));
    Restarts restarts = {
        .start = words->from ? &start : NULL, .jobs = jobs, .observer = &terminal_observer};
    Annealing *annealing = &restarts.annealing;
    if (!parse_goal(words->maximize, &annealing->trait, error) ||
        !parse_variant(words->variant, &variant, error) || !parse_bounds(words, bounds, error) ||
        !parse_effort(words, &restarts, error) ||
        (words->from && !read_start(words, &variant, &start, error)))
        return false;
    if (!variant) variant = variants[0];
    if (!words->from && !parse_shape(words, variant, &restarts.shape, error)) return false;
    annealing->bounds = (const TraitBound *)(void *)bounds->data;
    annealing->bound_count = bounds->len;
    const Destination destination = {words->output ? words->output : "-",
                                     traits[annealing->trait].name, variant};
    restarts.interrupted = save_when_interrupted;
    restarts.context = &destination;

    SearchResult found;
    const bool is_found = restarts_run(&restarts, &found, error);
    g_auto(Maze) maze = found.maze;
    if (!is_found) return false;
    print_recipe(words, &restarts, &found);
    return write_maze(destination.path, variant, &maze, error);
}

static const FileKind file_of_mazes = {"a file of mazes",
                                       "^\\s*\\d+ \\d+\\s+([#.SBT]+\\s|[0-4]\\s)"};

static Status run(Arguments *arguments, GError **error) {
    g_auto(Words) words = {0};
    int jobs = default_jobs();
    const Option options[] = {
        OPTION_TEXT("maximize", &words.maximize, "TRAIT", "What to raise, such as pushes or moves"),
        OPTION_TEXTS("require", &words.required, "TRAIT=RANGE", "Keep a trait within a range"),
        OPTION_VARIANT(&words.variant),
        OPTION_TEXT("rows", &words.rows, "N", "Rows (default: the variant's classic size)"),
        OPTION_TEXT("columns", &words.columns, "N", "Columns (default: the same)"),
        OPTION_TEXT("shape", &words.shape, "NAME", "Start from this shape (default: scatter)"),
        OPTION_TEXTS("set", &words.settings, "OPTION=RANGE", "Set an option of the shape"),
        OPTION_INPUT("from", &words.from, "FILE", "Start from the maze in FILE instead"),
        OPTION_TEXT("maze", &words.maze, "K", "Which maze of that file"),
        OPTION_TEXT("steps", &words.steps, "N", "Changes to try (default: 200000)"),
        OPTION_TEXT("seed", &words.seed, "N", "The seed (default: 1)"),
        OPTION_TEXT("runs", &words.runs, "N", "Try N seeds in a row, and keep the best"),
        OPTION_OUTPUT("output", &words.output, "FILE", &file_of_mazes, "Write the maze to FILE",
                      .letter = 'o', .is_tried_late = true),
        OPTION_JOBS(&jobs),
        {0},
    };
    return arguments_parse(arguments, options, error) && search(&words, jobs, error)
               ? STATUS_OK
               : STATUS_UNABLE;
}

const Command command_search = {
    .name = "search",
    .operands = "--maximize TRAIT",
    .summary = "Search for a maze with a high trait, and print it to pin",
    .example = "pushkit search --maximize moves --steps 1000000 -o pinned/longest.in",
    .run = run,
};
