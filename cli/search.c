/* pushkit search: anneals a maze towards a high trait, and prints it with the command that finds
 * it. */
#include <inttypes.h>

#include "cli/commands.h"
#include "gen/maze/input_file.h"
#include "maze/search.h"
#include "toolkit/report/terminal.h"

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

static bool search(const SearchWords *words, const char *path, int jobs, GError **error) {
    g_auto(SearchRequest) request = {.restarts = {.jobs = jobs, .observer = &terminal_observer}};
    if (!parse_variant(words->variant, &request.variant, error) ||
        !search_request_read(words, &request, error))
        return false;
    const Destination destination = {path, traits[request.restarts.annealing.trait].name,
                                     request.variant};
    request.restarts.interrupted = save_when_interrupted;
    request.restarts.context = &destination;
    SearchResult found;
    const bool is_found = restarts_run(&request.restarts, &found, error);
    g_auto(Maze) maze = found.maze;
    if (!is_found) return false;
    g_autofree char *command = search_command(words, &request, &found);
    terminal_print(stderr, STYLE_PLAIN, "%s: %" PRId64 "\n%s\n", destination.trait, found.value,
                   command);
    return write_maze(path, request.variant, &maze, error);
}

static const FileKind file_of_mazes = {"a file of mazes",
                                       "^\\s*\\d+ \\d+\\s+([#.SBT]+\\s|[0-4]\\s)"};

static Status run(Arguments *arguments, GError **error) {
    g_auto(SearchWords) words = {0};
    g_autofree char *output = NULL;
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
        OPTION_OUTPUT("output", &output, "FILE", &file_of_mazes, "Write the maze to FILE",
                      .letter = 'o', .is_tried_late = true),
        OPTION_JOBS(&jobs),
        {0},
    };
    return arguments_parse(arguments, options, error) &&
                   search(&words, output ? output : "-", jobs, error)
               ? STATUS_OK
               : STATUS_UNABLE;
}

const Command command_search = {
    .name = "search",
    .operands = "--maximize TRAIT",
    .summary = "For mazes only: search for one in which a trait is high",
    .example = "pushkit search --maximize moves --steps 1000000 -o pinned/longest.in",
    .run = run,
};
