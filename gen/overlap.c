/* The checks that span items: no two tests may have one name, and none should share a maze. */
#include <inttypes.h>

#include "gen/maze/maze_list.h"
#include "gen/plan.h"

bool check_test_names(const GPtrArray *plans, GError **error) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < plans->len; i++) {
        const Plan *plan = g_ptr_array_index(plans, i);
        for (guint j = 0; j < plan->tests->len; j++) {
            g_autofree char *path = planned_test_path(plan_test(plan, j), "");
            g_autofree char *folded = g_ascii_strdown(path, -1);
            const Item *first = g_hash_table_lookup(seen, folded);
            if (first)
                return FAIL_IN_SPEC(error, plan->spec, plan->item->place,
                                    "this gives a second test named %s, after the item on line "
                                    "%" PRId64 "; rename one, or its pinned file",
                                    path, first->place.line);
            g_hash_table_insert(seen, g_steal_pointer(&folded), (gpointer)plan->item);
        }
    }
    return true;
}

typedef struct {
    Fingerprint fingerprint;
    const Plan *plan;
    const PlannedTest *test;
    guint number;
} Occurrence;

static void add_occurrences(GArray *occurrences, const Plan *plan, const PlannedTest *test,
                            const char *folder) {
    Occurrence occurrence = {.plan = plan, .test = test};
    while (occurrence.number < test->placements->len) {
        occurrence.fingerprint =
            g_array_index(test->placements, Placement, occurrence.number++).image->fingerprint;
        g_array_append_val(occurrences, occurrence);
    }
    if (!plan->is_current) return;
    g_autofree char *relative_path = planned_test_path(test, ".in");
    g_autofree char *path = g_build_filename(folder, relative_path, NULL);
    const Variant *variant = plan->spec->variant;
    g_autoptr(MazeList) mazes = maze_list_read(path, &variant, NULL, NULL);
    while (mazes && occurrence.number < mazes->len) {
        occurrence.fingerprint = maze_fingerprint(maze_list_at(mazes, occurrence.number++));
        g_array_append_val(occurrences, occurrence);
    }
}

static void warn_of(const Occurrence *later, const Occurrence *earlier, int count,
                    const Observer *observer) {
    g_autofree char *name = planned_test_path(later->test, ""),
                    *other = planned_test_path(earlier->test, "");
    g_autofree char *more =
        g_strdup_printf(", and %d more of its mazes stand elsewhere", count - 1);
    observer_warn(observer, PLACE_FORMAT "maze %u of %s is a duplicate of maze %u of %s%s",
                  PLACE_IN(later->plan->spec->spec_path, later->plan->item->place), later->number,
                  name, earlier->number, other, count > 1 ? more : "");
}

void warn_of_shared_mazes(const GPtrArray *plans, const char *folder, const Observer *observer) {
    g_autoptr(GArray) occurrences = g_array_new(FALSE, FALSE, sizeof(Occurrence));
    for (guint i = 0; i < plans->len; i++) {
        const Plan *plan = g_ptr_array_index(plans, i);
        for (guint j = 0; !plan->item->keep_duplicates && j < plan->tests->len; j++)
            add_occurrences(occurrences, plan, plan_test(plan, j), folder);
    }
    g_autoptr(GHashTable) seen = fingerprint_table_new();
    const Occurrence *later = NULL, *earlier = NULL;
    int count = 0;
    for (guint i = 0; i < occurrences->len; i++) {
        Occurrence *each = &g_array_index(occurrences, Occurrence, i);
        const Occurrence *first = g_hash_table_lookup(seen, &each->fingerprint);
        if (!first) g_hash_table_insert(seen, &each->fingerprint, each);
        else if (!(first->plan->is_current && each->plan->is_current) && count++ == 0) {
            later = each;
            earlier = first;
        }
        if (count == 0 || (i + 1 < occurrences->len && each[1].plan == each->plan)) continue;
        warn_of(later, earlier, count, observer);
        count = 0;
    }
}
