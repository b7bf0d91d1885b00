#include "toolkit/formats/common/subtasks.h"

static void subtask_clear(void *element) { g_array_unref(((Subtask *)element)->needs); }

static void add_subtask(Subtasks *subtasks, const Group *group, guint first, guint end) {
    const Subtask subtask = {.name = group ? group->name : "secret",
                             .group = group,
                             .points = group ? group->points : PASS_SCORE,
                             .first = first,
                             .end = end,
                             .needs = g_array_new(FALSE, FALSE, sizeof(guint))};
    g_array_append_val(subtasks, subtask);
}

/* For each group of the problem, whether `group` needs it. Needs point backwards. */
static bool *needed_groups(const Spec *spec, guint group) {
    bool *const needed = g_new0(bool, spec->groups->len);
    for (guint i = group + 1; i--;) {
        if (i != group && !needed[i]) continue;
        const GArray *const needs = spec_group(spec, i)->needs;
        for (guint k = 0; k < needs->len; k++) needed[g_array_index(needs, guint, k)] = true;
    }
    return needed;
}

static void link_last_subtask(const PackageBuilder *builder, Subtasks *subtasks) {
    const Subtask *const last = subtask_at(subtasks, subtasks->len - 1);
    g_autofree bool *needed =
        needed_groups(&builder->spec, packed_test_at(builder->tests, last->first)->group);
    for (guint i = 0; i + 1 < subtasks->len; i++) {
        Subtask *const earlier = &g_array_index(subtasks, Subtask, i);
        if (last->group && !needed[packed_test_at(builder->tests, earlier->first)->group]) continue;
        earlier->is_needed = true;
        g_array_append_val(last->needs, i);
    }
}

Subtasks *subtasks_of(const PackageBuilder *builder) {
    Subtasks *const subtasks = g_array_new(FALSE, FALSE, sizeof(Subtask));
    g_array_set_clear_func(subtasks, subtask_clear);
    const guint count = builder->tests->len;
    for (guint first = 0, end = 0; first < count; first = end) {
        const guint index = packed_test_at(builder->tests, first)->group;
        const Group *const group = spec_group(&builder->spec, index);
        const bool stands_alone = group->is_sample || builder->spec.is_scored;
        while (end < count &&
               (!stands_alone || packed_test_at(builder->tests, end)->group == index))
            end++;
        add_subtask(subtasks, stands_alone ? group : NULL, first, end);
        link_last_subtask(builder, subtasks);
    }
    return subtasks;
}

bool subtask_needs(const Subtask *subtask, guint other) {
    for (guint i = 0; i < subtask->needs->len; i++)
        if (subtask_need(subtask, i) == other) return true;
    return false;
}

/* Rounds the running total, so the shares add up and each is less than a point from its due. */
void builder_scale_points(PackageBuilder *builder, const char *reason) {
    const int64_t total = spec_total_points(&builder->spec);
    if (!builder->spec.is_scored || total == PASS_SCORE) return;
    g_autoptr(GString) shares = g_string_new(NULL);
    int64_t running = 0;
    int given = 0;
    for (guint i = 0; i < builder->spec.groups->len; i++) {
        Group *const group = g_ptr_array_index(builder->spec.groups, i);
        if (group->points == 0) continue;
        running += group->points;
        group->points = (int)((running * PASS_SCORE + total / 2) / total) - given;
        given += group->points;
        g_string_append_printf(shares, "%s%s %d", shares->len ? ", " : "", group->name,
                               group->points);
    }
    builder_note(builder, "the points are scaled to total %d: %s; %s", PASS_SCORE, shares->str,
                 reason);
}

static void whole_subtask_clear(void *element) { g_array_unref(((WholeSubtask *)element)->tests); }

static void append_own_tests(GArray *tests, const Subtask *subtask) {
    for (guint i = subtask->first; i < subtask->end; i++) g_array_append_val(tests, i);
}

GArray *subtask_all_tests(const Subtasks *subtasks, guint index) {
    const Subtask *const subtask = subtask_at(subtasks, index);
    GArray *const tests = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < subtask->needs->len; i++)
        append_own_tests(tests, subtask_at(subtasks, subtask_need(subtask, i)));
    append_own_tests(tests, subtask);
    return tests;
}

void builder_note_repeats(PackageBuilder *builder, guint runs) {
    if (runs <= builder->tests->len) return;
    builder->repeats = runs - builder->tests->len;
    builder_note(builder,
                 "this judge has no 'needs', so a group repeats the tests of those that it "
                 "needs: %u tests become %u",
                 builder->tests->len, runs);
}

GArray *whole_subtasks_of(PackageBuilder *builder) {
    g_autoptr(Subtasks) subtasks = subtasks_of(builder);
    GArray *const wholes = g_array_new(FALSE, FALSE, sizeof(WholeSubtask));
    g_array_set_clear_func(wholes, whole_subtask_clear);
    guint runs = 0;
    for (guint i = 0; i < subtasks->len; i++) {
        const Subtask *const subtask = subtask_at(subtasks, i);
        if (subtask->points == 0 && subtask->is_needed) continue;
        const WholeSubtask whole = {subtask->name, subtask->points, subtask_all_tests(subtasks, i)};
        runs += whole.tests->len;
        g_array_append_val(wholes, whole);
    }
    builder_note_repeats(builder, runs);
    return wholes;
}
