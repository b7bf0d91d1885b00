#include "maze/ready_programs.h"

#include "maze/translation.h"
#include "toolkit/base/resource.h"

/* The longest sides at which each kind of search still fits the ready problems' time and memory.
 * One over (box, player) has arrays of side^4 entries. One over (box, side) clears side^2 entries
 * for each walk, and takes a route to have fewer than 2^20 moves. */
enum { PAIR_SEARCH_MAX_SIDE = 30, SIDE_SEARCH_MAX_SIDE = 100 };

/* The least that a problem must ask for, each including those before it. */
typedef enum { SHOWS_IN_PUSHES, SHOWS_IN_MOVES, SHOWS_IN_ROUTE } Detail;

/* What a program needs of a problem. Zeroed, it needs nothing but a side that its search can take.
 */
typedef struct {
    const char *names; /* a pattern for its path below problems/, without "submissions/KIND/" */
    int64_t mazes;     /* in one file */
    Detail detail;
    int cells; /* of the smallest maze that is known to show its mistake, or that could */
    bool numbered_heading;
    bool searches_pairs;
    bool has_no_fixed_size;
} Needs;

/* Every row that matches a program holds for it. */
static const Needs needs_table[] = {
    {"^[a-z-]+-hard/", .has_no_fixed_size = true},
    {"/(exhaustive|Backwards|Relaxing|layers)\\.|^push/(last-arrival|fewest-moves|eager-)",
     .searches_pairs = true},
    {"^pushing-boxes/(small-queue|round-by-round|closes-when-queued|unordered-layers)",
     .searches_pairs = true},
    {"/(first-|closes-when-queued|unordered-layers|forgets-earlier-walks|every-tie)",
     .detail = SHOWS_IN_MOVES},
    {"/(moves-in-11-bits|walk-in-a-byte|prunes-worse-side)", .detail = SHOWS_IN_MOVES},
    {"/(unfinished|short-route-buffer)", .detail = SHOWS_IN_ROUTE},
    {"/stale-", .mazes = 2},
    {"/numbers-solved-only", .mazes = 2, .numbered_heading = true},
    {"/two-digit-number", .mazes = 100, .numbered_heading = true},
    /* A walk is shorter than the maze has cells. */
    {"/walk-in-a-byte", .cells = 129},
    {"/walk-limit", .cells = 202},
    /* These were tuned to the longest routes and largest searches of the classic size. */
    {"^pushing-boxes/(pushes-in-a-byte|moves-in-11-bits|short-route-buffer|weight-400)",
     .cells = 20 * 20},
    {"^pushing-boxes/(stays-near-target|small-queue|every-tie|round-by-round)", .cells = 20 * 20},
    {"^push/(depth-limit|small-queue|backtracking|stays-near-target|turns-nearby)", .cells = 7 * 7},
};

typedef enum {
    FITS,
    LACKS_ANSWER,
    TOO_LARGE,
    TOO_SMALL,
    TOO_FEW,
    LACKS_DETAIL,
    LACKS_NUMBERS,
    FIT_COUNT
} Fit;

static const char *const reasons[FIT_COUNT] = {
    [LACKS_ANSWER] = ("they find only the pushes, and this problem asks for more (the programs of "
                      "the pushing-boxes variant find routes)"),
    [TOO_LARGE] = "this problem's mazes are too large for their way of searching",
    [TOO_SMALL] = "their mistakes need larger mazes than this problem has",
    [TOO_FEW] = "their mistakes need more mazes in a file than this problem has",
    [LACKS_DETAIL] = "their mistakes do not show in what this problem asks for",
    [LACKS_NUMBERS] =
        "their mistakes are in the mazes' numbers, which this problem does not ask for",
};

static Fit fit_of_needs(const Needs *needs, const Spec *spec) {
    static const Detail details[] = {[ANSWER_ROUTE] = SHOWS_IN_ROUTE,
                                     [ANSWER_PUSHES] = SHOWS_IN_PUSHES,
                                     [ANSWER_PUSHES_MOVES] = SHOWS_IN_MOVES};
    const Variant *const variant = spec->variant;
    const MazeLimits limits = spec->maze_limits;
    if (needs->detail > details[variant->asks]) return LACKS_DETAIL;
    if (needs->numbered_heading && !strstr(variant->heading, HEADING_NUMBER)) return LACKS_NUMBERS;
    if (needs->mazes > (variant->cases == CASES_SINGLE ? 1 : limits.mazes)) return TOO_FEW;
    if (needs->cells > limits.rows * limits.columns) return TOO_SMALL;
    return FITS;
}

static Fit fit_of(const char *name, const Spec *spec) {
    if (!translation_is_possible(spec->variant)) return LACKS_ANSWER;
    int most_side = SIDE_SEARCH_MAX_SIDE;
    Fit fit = FITS;
    for (size_t i = 0; i < G_N_ELEMENTS(needs_table); i++) {
        const Needs *const needs = &needs_table[i];
        if (!g_regex_match_simple(needs->names, name, 0, 0)) continue;
        if (needs->has_no_fixed_size) return FITS;
        if (needs->searches_pairs) most_side = PAIR_SEARCH_MAX_SIDE;
        if (fit == FITS) fit = fit_of_needs(needs, spec);
    }
    return MAX(spec->maze_limits.rows, spec->maze_limits.columns) > most_side ? TOO_LARGE : fit;
}

static char *without_space(const char *text) {
    GString *const kept = g_string_new(NULL);
    if (g_str_has_prefix(text, UTF8_BOM)) text += strlen(UTF8_BOM);
    for (; *text; text++)
        if (!g_ascii_isspace(*text)) g_string_append_c(kept, *text);
    return g_string_free(kept, FALSE);
}

typedef struct {
    char *name;       /* as needs_table has it */
    const char *text; /* as it is shipped */
} ReadyProgram;

static void ready_program_free(gpointer item) {
    g_free(((ReadyProgram *)item)->name);
    g_free(item);
}

/* Adds the programs of one ready problem, each from its text without space to a ReadyProgram. */
static void add_ready(GHashTable *ready, const char *variant, const char *suffix) {
    for (JuryKind kind = KIND_ACCEPTED; kind <= KIND_PARTIALLY_ACCEPTED; kind++) {
        g_autofree char *folder =
            g_strconcat("problems/", variant, suffix, "/" SUBMISSIONS_FOLDER "/",
                        jury_kind_folder(kind), "/", NULL);
        g_auto(GStrv) files = resource_list(folder);
        for (char **file = files; file && *file; file++) {
            g_autofree char *path = g_strconcat(folder, *file, NULL);
            const ReadyProgram program = {g_strconcat(variant, suffix, "/", *file, NULL),
                                          resource_bytes(path, NULL)};
            g_hash_table_insert(ready, without_space(program.text),
                                g_memdup2(&program, sizeof program));
        }
    }
}

/* Group 1 of the pattern is a number that follows the longest side, and group 2 one that is the
 * limit on columns, for the two mistakes that are made at the end of a full row. */
#define SIZE_PATTERN                                                                               \
    "(?:\\bSIDE = (?!20 })|\\bSIDE \\* )\\K(\\d+)|(?:\\bSIDE = |\\bSIDE \\+ |rows? of )\\K(20)\\b"

static gboolean append_size(const GMatchInfo *match, GString *text, gpointer context) {
    const Spec *const spec = context;
    const MazeLimits limits = spec->maze_limits;
    g_autofree char *side = g_match_info_fetch(match, 1);
    const int growth = MAX(MAX(limits.rows, limits.columns) - spec->variant->classic_side, 0);
    g_string_append_printf(text, "%d",
                           *side ? (int)strtol(side, NULL, 10) + growth : limits.columns);
    return FALSE;
}

static void fit_program(JuryProgram *program, const char *text, const Spec *spec) {
    const Variant *const variant = spec->variant;
    g_autoptr(GRegex) sizes = g_regex_new(SIZE_PATTERN, G_REGEX_RAW, 0, NULL);
    g_autofree char *sized =
        g_regex_replace_eval(sizes, text, -1, 0, 0, append_size, (gpointer)spec, NULL);
    if (!g_str_equal(sized, text)) {
        program->source.text = g_bytes_new(sized, strlen(sized));
        /* On larger mazes it may be too slow as well, which says nothing of its mistake. */
        program->is_caught_only_as_filed = true;
    }
    const bool breaks_ties = spec->ties == TIES_CANONICAL && variant->asks == ANSWER_ROUTE;
    if (!variant_is_classic(variant) || spec->input_file || spec->output_file || breaks_ties)
        program->translation = translation_from_classic(spec_check_rules(spec));
    /* The ready problems expect the messages that the checker gives for their own kind of answer.
     */
    if (variant->asks != variant_named(variant->name)->asks)
        g_ptr_array_set_size(program->messages, 0);
}

static GHashTable *ready_programs_of(const Spec *spec) {
    GHashTable *ready = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, ready_program_free);
    add_ready(ready, spec->variant->name, "");
    add_ready(ready, spec->variant->name, "-hard");
    return ready;
}

/* The jury's own programs fit as they stand. */
static Fit fit_if_ready(JuryProgram *program, GHashTable *ready, const Spec *spec) {
    /* A file that cannot be read is reported when it is to be built. */
    g_autoptr(GBytes) bytes = bytes_of_file(program->source.path, SOURCE_MAX_BYTES, NULL);
    g_autofree char *text =
        g_strndup(bytes ? bytes_start(bytes) : "", bytes ? g_bytes_get_size(bytes) : 0);
    g_autofree char *key = without_space(text);
    const ReadyProgram *const known = g_hash_table_lookup(ready, key);
    if (!known) return FITS;
    /* White space can change what a program does, so here it counts. */
    program->is_shipped = g_str_equal(text, known->text) && strlen(text) == g_bytes_get_size(bytes);
    const Fit fit = fit_of(known->name, spec);
    if (fit != LACKS_ANSWER) fit_program(program, text, spec);
    return fit;
}

static bool is_in_catalogue(const char *path, const Spec *spec) {
    g_autofree char *folder = g_canonicalize_filename(spec->folder, NULL);
    g_autofree char *start = g_build_filename(folder, SUBMISSIONS_FOLDER "/", NULL);
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    return g_str_has_prefix(whole, start);
}

bool ready_program_fit(JuryProgram *program, const Spec *spec, GError **error) {
    if (!is_in_catalogue(program->source.path, spec)) return true;
    g_autoptr(GHashTable) ready = ready_programs_of(spec);
    const Fit fit = fit_if_ready(program, ready, spec);
    return (fit != LACKS_ANSWER && fit != TOO_LARGE) ||
           FAIL(error, STATUS_UNABLE, "%s: it is among the programs that are left out, since %s",
                program->source.path, reasons[fit]);
}

void ready_programs_fit(JuryList *catalogue, const Spec *spec, CheckList *warnings) {
    g_autoptr(GHashTable) ready = ready_programs_of(spec);
    GString *left_out[FIT_COUNT] = {NULL};
    for (guint i = 0; i < catalogue->len;) {
        JuryProgram *const program = g_ptr_array_index(catalogue, i);
        const Fit fit = fit_if_ready(program, ready, spec);
        if (fit == FITS) {
            i++;
            continue;
        }
        if (left_out[fit]) g_string_append_printf(left_out[fit], ", %s", program->name);
        else left_out[fit] = g_string_new(program->name);
        g_ptr_array_remove_index(catalogue, i);
    }
    for (Fit fit = FITS; fit < FIT_COUNT; fit++) {
        g_autoptr(GString) names = left_out[fit];
        if (names)
            checks_warn(warnings, "catalogue", "left out, since %s: %s", reasons[fit], names->str);
    }
}
