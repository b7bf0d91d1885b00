/* A greedy cover comes first, and a branch and bound then looks for a smaller one. Some test of
 * each need must be taken, so branching on the tests of one unmet need misses no cover. A test
 * whose branch has been searched is barred from the later ones, which would only find its covers
 * again. */
#include "toolkit/verify/audit/set_cover.h"

/* How many times the search may look at a need: well under a second's work. */
enum { SEARCH_STEPS = 20000000 };

typedef struct {
    const GPtrArray *needs;
    guint test_count;
    GPtrArray *met_by; /* for each test, a GArray of the needs that it meets */
    guint *takers;     /* for each need, how many taken tests meet it */
    bool *is_taken, *best;
    guint *barred_at; /* for each test, 1 + the depth that barred it, or 0 */
    guint taken_count, best_count;
    gint64 steps_left;
} Cover;

static void set_taken(Cover *cover, guint test, bool is_taken) {
    const GArray *met = cover->met_by->pdata[test];
    g_assert(cover->is_taken[test] != is_taken);
    cover->is_taken[test] = is_taken;
    cover->taken_count += is_taken ? 1 : -1U;
    for (guint i = 0; i < met->len; i++)
        cover->takers[g_array_index(met, guint, i)] += is_taken ? 1 : -1U;
}

/* Of the needs that the test meets, how many have exactly this many takers. */
static guint count_needs(const Cover *cover, guint test, guint takers) {
    const GArray *met = cover->met_by->pdata[test];
    guint count = 0;
    for (guint i = 0; i < met->len; i++)
        count += cover->takers[g_array_index(met, guint, i)] == takers;
    return count;
}

static void keep_as_best(Cover *cover) {
    cover->best_count = cover->taken_count;
    for (guint test = 0; test < cover->test_count; test++)
        cover->best[test] = cover->is_taken[test];
}

static void take_greedily(Cover *cover) {
    for (;;) {
        guint best = 0, most = 0;
        for (guint test = 0; test < cover->test_count; test++) {
            const guint gain = count_needs(cover, test, 0);
            if (gain > most) best = test;
            most = MAX(most, gain);
        }
        if (most == 0) return;
        set_taken(cover, best, true);
    }
}

/* The unmet need with the fewest tests; NULL if all are met. */
static const GArray *hardest_need(Cover *cover) {
    const GArray *hardest = NULL;
    for (guint i = 0; i < cover->needs->len; i++) {
        const GArray *need = cover->needs->pdata[i];
        if (cover->takers[i] == 0 && (!hardest || need->len < hardest->len)) hardest = need;
    }
    cover->steps_left -= cover->needs->len;
    return hardest;
}

// NOLINTNEXTLINE(misc-no-recursion): it is no deeper than the greedy cover is large.
static void search(Cover *cover) {
    const GArray *need = hardest_need(cover);
    if (!need) {
        keep_as_best(cover);
        return;
    }
    const guint mark = cover->taken_count + 1;
    for (guint i = 0; i < need->len && mark < cover->best_count && cover->steps_left > 0; i++) {
        const guint test = g_array_index(need, guint, i);
        if (cover->barred_at[test]) continue;
        set_taken(cover, test, true);
        search(cover);
        set_taken(cover, test, false);
        cover->barred_at[test] = mark;
    }
    for (guint i = 0; i < need->len; i++)
        if (cover->barred_at[g_array_index(need, guint, i)] == mark)
            cover->barred_at[g_array_index(need, guint, i)] = 0;
}

static void drop_spare_tests(Cover *cover) {
    for (guint test = cover->test_count; test-- > 0;)
        if (cover->is_taken[test] && count_needs(cover, test, 1) == 0)
            set_taken(cover, test, false);
}

guint set_cover(const GPtrArray *needs, guint test_count, bool *is_taken) {
    g_autoptr(GPtrArray) met_by = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint test = 0; test < test_count; test++)
        g_ptr_array_add(met_by, g_array_new(FALSE, FALSE, sizeof(guint)));
    for (guint i = 0; i < needs->len; i++) {
        const GArray *need = needs->pdata[i];
        g_assert(need->len > 0);
        for (guint j = 0; j < need->len; j++)
            g_array_append_val(met_by->pdata[g_array_index(need, guint, j)], i);
    }
    g_autofree guint *takers = g_new0(guint, needs->len), *barred_at = g_new0(guint, test_count);
    g_autofree bool *taken = g_new0(bool, test_count);
    Cover cover = {needs, test_count, met_by, takers, taken, NULL, barred_at, 0, 0, SEARCH_STEPS};
    cover.best = is_taken;
    take_greedily(&cover);
    keep_as_best(&cover);
    for (guint test = 0; test < test_count; test++)
        if (taken[test]) set_taken(&cover, test, false);
    search(&cover);
    for (guint test = 0; test < test_count; test++)
        if (is_taken[test]) set_taken(&cover, test, true);
    drop_spare_tests(&cover);
    keep_as_best(&cover);
    return cover.best_count;
}
