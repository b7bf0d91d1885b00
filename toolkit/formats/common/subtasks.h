/* Restates a problem's tree of groups as the flat subtasks that every scoring judge knows.
 *
 * A subtask earns its points times the least share that one of its tests earns, unless a subtask
 * that it needs has failed. Its `needs` list all those, direct or not, and none is without tests.
 * A group that adds up its tests becomes a subtask for each, unless the judge can share out points
 * in the same way. A pass-fail problem becomes its samples, worth nothing, and one subtask worth
 * everything that needs them; or several, where the judge can give each its own flags.
 *
 * Not every tree can be restated. This does its best, and the proof compares the two. */
#ifndef TOOLKIT_FORMATS_COMMON_SUBTASKS_H
#define TOOLKIT_FORMATS_COMMON_SUBTASKS_H

#include "toolkit/formats/common/builder.h"
#include "toolkit/judge/results/result.h"

#define SAMPLE_SUBTASK "sample"
#define SECRET_SUBTASK "secret"

/* What the points that a checker gives on this test are out of. */
double test_full_points(const Problem *problem, guint test);

/* Whether it is less than those. */
bool award_is_part(const Problem *problem, guint test, Award award);

/* Of a program that passes every test in full. It is yet to be scored. */
SubmissionResult *passing_result_new(const Problem *problem);

/* The problem's id as every judge takes it: lower-case letters and digits. */
char *package_id_of(const Problem *problem);

/* Makes each test that a sum counts worth at most `points`, where only the checker scores it. */
bool problem_bound_tests(Problem *problem, double points, GError **error);

/* Sets the builder's problem. Each test's `points` are what a checker's points are out of. */
bool builder_restate(PackageBuilder *builder, GError **error);

typedef struct {
    guint first, end;
} TestRange;

TestRange subtask_tests(const Problem *problem, guint index);

/* Whether it is the first, is worth nothing, and holds only samples. */
bool subtask_is_samples(const Problem *problem, guint index);

static inline guint subtask_need(const TestGroup *subtask, guint index) {
    return g_array_index(subtask->needs, guint, index);
}

bool subtask_needs(const TestGroup *subtask, guint other);
bool subtask_is_needed(const Problem *problem, guint index);
bool subtasks_have_needs(const Problem *problem);

/* The indices, as guint, of a subtask's own tests, after those of the subtasks that it needs. */
GArray *subtask_all_tests(const Problem *problem, guint index);

/* Notes that the judge runs `runs` tests, if that is more than the problem has. */
void builder_note_repeats(PackageBuilder *builder, guint runs);

/* For a judge without `needs`: a copy in which each subtask also has the tests of those that it
 * needs. One that is worth nothing is left out if another has its tests. */
Problem *builder_without_needs(PackageBuilder *builder);

/* Makes the points whole numbers that total `total`. `reason` ends the line that tells of it. */
void builder_scale_points(PackageBuilder *builder, int total, const char *reason);

/* A shallow copy of the source, with the limits and points that the judge will have. */
typedef Problem StatedProblem;
StatedProblem builder_stated_problem(const PackageBuilder *builder);
void stated_problem_clear(StatedProblem *stated);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StatedProblem, stated_problem_clear)

#endif
