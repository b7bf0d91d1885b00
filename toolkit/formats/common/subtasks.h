/* A problem's tests as the all-or-nothing subtasks that scoring judges know. A pass-fail problem
 * becomes its samples, worth nothing, and one subtask worth everything that needs them. */
#ifndef TOOLKIT_FORMATS_COMMON_SUBTASKS_H
#define TOOLKIT_FORMATS_COMMON_SUBTASKS_H

#include "toolkit/formats/common/builder.h"

typedef struct {
    const char *name;
    const Group *group; /* NULL for all the secret tests of a pass-fail problem */
    int points;
    guint first, end; /* its own tests, among the builder's */
    GArray *needs;    /* of guint: all the earlier subtasks that it needs, directly or not */
    bool is_needed;
} Subtask;

/* A GArray of Subtask that frees its elements. None is without tests. */
typedef GArray Subtasks;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Subtasks, g_array_unref)

Subtasks *subtasks_of(const PackageBuilder *builder);

static inline const Subtask *subtask_at(const Subtasks *subtasks, guint index) {
    return &g_array_index(subtasks, Subtask, index);
}

static inline guint subtask_need(const Subtask *subtask, guint index) {
    return g_array_index(subtask->needs, guint, index);
}

bool subtask_needs(const Subtask *subtask, guint other);

/* The indices, as guint, of a subtask's own tests, after those of the subtasks that it needs. */
GArray *subtask_all_tests(const Subtasks *subtasks, guint index);

/* Notes that the judge runs `runs` tests, if that is more than the problem has. */
void builder_note_repeats(PackageBuilder *builder, guint runs);

/* Makes the problem's points total 100, and notes what it changed. `reason` ends the note. */
void builder_scale_points(PackageBuilder *builder, const char *reason);

/* For a judge without `needs`: a subtask that also has the tests of those that it needs. */
typedef struct {
    const char *name;
    int points;
    GArray *tests; /* as subtask_all_tests gives them */
} WholeSubtask;

/* A GArray of WholeSubtask that frees its elements. One that is worth nothing is left out if
 * another has its tests. */
GArray *whole_subtasks_of(PackageBuilder *builder);

#endif
