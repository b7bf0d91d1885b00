/* Turns a problem.yaml into test files. Each item of `tests` becomes a plan (plan.h). The plans
 * whose tests are missing or out of date have their mazes made in parallel (maze_job.h) and laid
 * out in order. Each test is then solved, validated, checked and written.
 *
 * The bytes depend on the problem's folder alone. Every maze has its own random stream, named by
 * its place in the plan; all arithmetic is in integers; and whatever depends on other mazes, such
 * as dropping a duplicate, is done on one thread in a fixed order. */
#ifndef GEN_GENERATE_H
#define GEN_GENERATE_H

#include "gen/plan.h"

typedef struct Generation Generation;

/* Makes the plans. `folder` is where the tests belong. It and `spec` must outlive the result. */
Generation *generation_new(const Spec *spec, const char *folder, int jobs, const Observer *observer,
                           GError **error);
void generation_free(Generation *generation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Generation, generation_free)

/* Of Plan, in the order of problem.yaml. The caller marks those that are current. */
const GPtrArray *generation_plans(const Generation *generation);

/* Makes the mazes of the other plans, and lays them out in tests. */
bool generation_draw(Generation *generation, GError **error);

/* Writes those tests below `stage`, which has a folder for each of their groups. */
bool generation_write(Generation *generation, const char *stage, GError **error);

#endif
