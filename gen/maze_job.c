#include "gen/maze_job.h"

#include "gen/goal_search.h"

/* The default number of tries keeps a hopeless requirement to a few seconds. */
enum { TRIED_CELLS = 40000000, FEWEST_TRIES = 30, MOST_TRIES = 200000, SEARCH_TRIES = 5 };

static int tries_allowed(const Part *part) {
    if (part->source != SOURCE_SHAPE) return 1;
    if (part->tries) return part->tries;
    if (part->goal.searches) return SEARCH_TRIES;
    const int64_t tries = TRIED_CELLS / (part->shape.rows.high * part->shape.columns.high);
    return (int)CLAMP(tries, FEWEST_TRIES, MOST_TRIES);
}

static void add_image(MazeJob *job, Symmetry symmetry, Maze *spare) {
    if (symmetry != SYMMETRY_IDENTITY) symmetry_apply(symmetry, &job->maze, spare);
    const Image image = {symmetry,
                         maze_fingerprint(symmetry == SYMMETRY_IDENTITY ? &job->maze : spare)};
    for (int i = 0; i < job->image_count; i++)
        if (job->images[i].fingerprint == image.fingerprint) return;
    job->images[job->image_count++] = image;
}

static void choose_images(MazeJob *job, Random *random, Maze *spare) {
    const Images *images = &job->part->images;
    Symmetry fitting[SYMMETRY_COUNT] = {SYMMETRY_IDENTITY};
    int count = 0;
    for (int i = 0; i < images->count; i++)
        if (image_fits(images->list[i], job->entry->group->limits, job->maze.rows,
                       job->maze.columns))
            fitting[count++] = images->list[i];
    job->image_count = 0;
    if (images->rule == IMAGES_RANDOM) add_image(job, fitting[random_below(random, count)], spare);
    else
        for (int i = 0; i < count; i++) add_image(job, fitting[i], spare);
}

bool maze_job_run(MazeJob *job, Workspace *workspace, const Observer *observer, GError **error) {
    GoalSearch search = goal_search_start(job, workspace, observer);
    const int allowed = tries_allowed(job->part);
    while (job->tries < allowed && !search.pattern_gave_up) {
        Random random = random_fork(job->random, (uint64_t)job->tries++);
        if (!goal_search_try(&search, &random)) continue;
        choose_images(job, &random, &workspace->image);
        return true;
    }
    return goal_search_fail(&search, error);
}

bool maze_job_redraw(MazeJob *job, Workspace *workspace, GError **error) {
    job->repeats++;
    return maze_job_run(job, workspace, NULL, error);
}
