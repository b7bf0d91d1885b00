/* What a maze problem hands to the toolkit's stress driver. The inputs are files of varied mazes
 * (feed.h), and our checker judges each output, so no answer is needed. A file that the program
 * fails is cut down, and then smaller mazes are tried (shrink.h). */
#include "maze/evidence.h"
#include "maze/plugin.h"
#include "maze/ready_programs.h"
#include "maze/stress/feed.h"
#include "maze/stress/pinned.h"
#include "maze/stress/shrink.h"

/* The inputs come from the feeds in turn. A feed gives its files in one order, while threads may
 * ask for them in another. */
typedef struct {
    Feed *feed;
    GMutex lock;
    gsize drawn;
    GHashTable *unclaimed; /* of MazeList, by their turns */
} SharedFeed;

typedef struct {
    StressSource base;
    const Spec *spec;
    const StressOptions *options;
    MazeBounds bounds;
    MazeList *known;
    SharedFeed *feeds;
} MazeSource;

static void set_mazes(StressInput *input, const MazeList *mazes, const Variant *variant) {
    g_auto(Text) text = {0};
    maze_list_write(mazes, variant, &text);
    stress_input_clear(input);
    input->input = g_bytes_new(text.bytes, text.length);
    input->cases = mazes->len;
}

static MazeList *mazes_of(const StressInput *input, const Variant *variant) {
    g_auto(Scanner) scanner = scanner_of_gbytes(input->input);
    g_auto(Maze) maze = {0};
    MazeReader reader = reader_start(&scanner, variant);
    MazeList *mazes = maze_list_new();
    while (reader_next(&reader, &maze) == READ_MAZE) maze_list_add(mazes, &maze);
    g_assert(mazes->len == input->cases);
    return mazes;
}

static bool draw(StressSource *base, StressInput *input, G_GNUC_UNUSED GError **error) {
    const MazeSource *source = (MazeSource *)base;
    SharedFeed *shared = &source->feeds[input->number % feed_count()];
    const gsize turn = input->number / feed_count();
    g_mutex_lock(&shared->lock);
    for (; shared->drawn <= turn; shared->drawn++)
        g_hash_table_insert(shared->unclaimed, GSIZE_TO_POINTER(shared->drawn),
                            feed_next(shared->feed));
    g_autoptr(MazeList) mazes = g_hash_table_lookup(shared->unclaimed, GSIZE_TO_POINTER(turn));
    g_hash_table_steal(shared->unclaimed, GSIZE_TO_POINTER(turn));
    g_mutex_unlock(&shared->lock);
    if (mazes->len > 0) set_mazes(input, mazes, source->spec->variant);
    return true;
}

/* A file whose right answer would break the output limit is no fair test. */
static bool is_fair(StressSource *base, const StressInput *input) {
    const Spec *spec = ((MazeSource *)base)->spec;
    g_autoptr(MazeList) mazes = mazes_of(input, spec->variant);
    g_autoptr(Solver) solver = solver_new();
    g_auto(Text) answer = {0};
    return maze_list_answer(mazes, spec->variant, solver, &answer, NULL) &&
           (int64_t)answer.length <= spec->limits.output_bytes;
}

static Evidence *evidence_of(const Spec *spec, const StressInput *input, const Attempt *attempt) {
    return evidence_of_failure(spec_check_rules(spec),
                               &(Failure){&(TestData){.input = input->input},
                                          attempt->ruling.verdict, &attempt->run, NULL});
}

typedef struct {
    const MazeSource *source;
    Shrinking *shrinking;
    Solver *solver;
} Trial;

static ShrinkResult fails_alike(gpointer context, const MazeList *mazes) {
    const Trial *trial = context;
    if (shrinking_is_over(trial->shrinking)) return SHRINK_GIVE_UP;
    for (guint i = 0; i < mazes->len; i++)
        if (!bounds_allow(&trial->source->bounds, trial->solver, maze_list_at(mazes, i)))
            return INPUT_PASSES;
    g_auto(StressInput) candidate = {0};
    set_mazes(&candidate, mazes, trial->source->spec->variant);
    return shrinking_try(trial->shrinking, &candidate);
}

static Shrunk shrink_input(StressSource *base, StressInput *input, const Attempt *attempt,
                           Shrinking *shrinking) {
    const MazeSource *source = (MazeSource *)base;
    g_autoptr(MazeList) mazes = mazes_of(input, source->spec->variant);
    g_autoptr(Solver) solver = solver_new();
    g_autoptr(Evidence) evidence = evidence_of(source->spec, input, attempt);
    Trial trial = {source, shrinking, solver};
    const bool is_minimal = shrink(mazes, (guint)evidence->maze, fails_alike, &trial);
    const bool can_go_on = is_minimal && mazes->len == 1 && !shrinking_is_of_slowness(shrinking);
    const bool is_cut_short =
        can_go_on && !find_smaller(maze_list_at(mazes, 0), &source->bounds, fails_alike, &trial);
    set_mazes(input, mazes, source->spec->variant);
    if (is_cut_short) return SHRUNK_LOCALLY;
    return is_minimal ? SHRUNK_MINIMAL : SHRUNK_OUT_OF_TIME;
}

static StressFinding describe(StressSource *base, const StressInput *input,
                              const Attempt *attempt) {
    const Spec *spec = ((MazeSource *)base)->spec;
    g_autoptr(MazeList) mazes = mazes_of(input, spec->variant);
    g_autoptr(Evidence) evidence = evidence_of(spec, input, attempt);
    const Maze *last = maze_list_at(mazes, mazes->len - 1);
    return (StressFinding){.size = g_strdup_printf("%u maze%s%s %d x %d", COUNTED(mazes->len),
                                                   mazes->len == 1 ? " of" : ", the last of",
                                                   last->rows, last->columns),
                           .expected =
                               evidence->maze > 0 ? g_strdup(evidence->expected.text) : NULL,
                           .found = g_strdup(evidence->output.text),
                           .is_expected_cut = evidence->expected.is_cut,
                           .is_found_cut = evidence->output.is_cut,
                           .details = json_pack("{sI}", "maze", (json_int_t)evidence->maze)};
}

static bool review(StressSource *base, int64_t inputs, GError **error) {
    const char *group = ((MazeSource *)base)->options->group;
    return !group || inputs > 0 ||
           FAIL(error, STATUS_UNABLE,
                "no maze that was drawn fits the group '%s'; raise --time, or put one in pinned/",
                group);
}

static char *save(StressSource *base, const StressInput *input, GError **error) {
    const MazeSource *source = (MazeSource *)base;
    g_autoptr(MazeList) mazes = mazes_of(input, source->spec->variant);
    return pinned_save(source->spec, source->options->submission, mazes,
                       source->options->judging->observer, error);
}

static void free_source(StressSource *base) {
    MazeSource *source = (MazeSource *)base;
    for (guint i = 0; i < feed_count(); i++) {
        feed_free(source->feeds[i].feed);
        g_mutex_clear(&source->feeds[i].lock);
        g_hash_table_unref(source->feeds[i].unclaimed);
    }
    g_free(source->feeds);
    g_array_unref(source->known);
    g_free(source);
}

static StressSource *open_source(const PreparedProblem *prepared, const StressOptions *options,
                                 JuryProgram *submission, GError **error) {
    const Spec *spec = maze_spec(prepared->problem);
    if (options->generator || options->solution) {
        g_set_error(
            error, PUSHKIT_ERROR, STATUS_UNABLE,
            "--generator and --solution have no use: pushkit draws and solves mazes itself");
        return NULL;
    }
    const Group *group = options->group ? spec_find_group(spec, options->group, error) : NULL;
    if ((options->group && !group) || !ready_program_fit(submission, spec, error)) return NULL;
    MazeSource *source = g_new(MazeSource, 1);
    *source = (MazeSource){
        .base = {"maze", draw, is_fair, shrink_input, describe, review, save, free_source},
        .spec = spec,
        .options = options,
        .bounds = group ? (MazeBounds){group->limits, group->require}
                        : (MazeBounds){.limits = spec->maze_limits},
        .known =
            options->draws_only ? maze_list_new() : pinned_mazes(spec, options->judging->observer),
        .feeds = g_new0(SharedFeed, feed_count())};
    for (guint i = 0; i < feed_count(); i++) {
        SharedFeed *shared = &source->feeds[i];
        shared->feed = feed_new(i, options->has_seed ? options->seed : spec->seed, &source->bounds,
                                source->known);
        shared->unclaimed = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
        g_mutex_init(&shared->lock);
    }
    return &source->base;
}

const StressHooks maze_stress_hooks = {.open = open_source};
