#include "gen/making/pick.h"

#include "gen/making/pursuit.h"

/* The default number of tries keeps a hopeless requirement to a few seconds. */
enum { TRIED_CELLS = 40000000, FEWEST_TRIES = 30, MOST_TRIES = 200000, SEARCH_TRIES = 5 };

static int tries_allowed(const Part *part) {
    if (part->source != SOURCE_SHAPE) return 1;
    if (part->tries) return part->tries;
    if (part->goal.searches) return SEARCH_TRIES;
    const int64_t tries = TRIED_CELLS / (part->shape.rows.high * part->shape.columns.high);
    return (int)CLAMP(tries, FEWEST_TRIES, MOST_TRIES);
}

static void add_image(Pick *pick, Symmetry symmetry, Maze *spare) {
    if (symmetry != SYMMETRY_IDENTITY) symmetry_apply(symmetry, &pick->maze, spare);
    const Image image = {symmetry,
                         maze_fingerprint(symmetry == SYMMETRY_IDENTITY ? &pick->maze : spare)};
    for (int i = 0; i < pick->image_count; i++)
        if (pick->images[i].fingerprint == image.fingerprint) return;
    pick->images[pick->image_count++] = image;
}

static void choose_images(Pick *pick, Random *random, Maze *spare) {
    const Images *images = &pick->part->images;
    Symmetry fitting[SYMMETRY_COUNT] = {SYMMETRY_IDENTITY};
    int count = 0;
    for (int i = 0; i < images->count; i++)
        if (image_fits(images->list[i], pick->entry->group->limits, pick->maze.rows,
                       pick->maze.columns))
            fitting[count++] = images->list[i];
    pick->image_count = 0;
    if (images->rule == IMAGES_RANDOM) add_image(pick, fitting[random_below(random, count)], spare);
    else
        for (int i = 0; i < count; i++) add_image(pick, fitting[i], spare);
}

bool pick_make(Pick *pick, Workbench *bench, const Observer *observer, GError **error) {
    Pursuit pursuit = pursuit_start(pick, bench, observer);
    const int allowed = tries_allowed(pick->part);
    while (pick->tries < allowed && !pursuit.pattern_gave_up) {
        Random random = random_fork(pick->random, (uint64_t)pick->tries++);
        if (!pursuit_try(&pursuit, &random)) continue;
        choose_images(pick, &random, &bench->image);
        return true;
    }
    return pursuit_fail(&pursuit, error);
}

bool pick_again(Pick *pick, Workbench *bench, GError **error) {
    pick->repeats++;
    return pick_make(pick, bench, NULL, error);
}
