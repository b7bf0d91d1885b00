/* What one test file holds, measured in the memory that its largest maze needs. */
#ifndef MAZE_AUDIT_SURVEY_H
#define MAZE_AUDIT_SURVEY_H

#include "gen/maze/fingerprint.h"
#include "gen/spec/spec.h"
#include "gen/traits/traits.h"
#include "toolkit/verify/audit/audit.h"

typedef enum {
    BOUNDARY_ONE_ROW,
    BOUNDARY_ONE_COLUMN,
    BOUNDARY_SMALLEST,
    BOUNDARY_FULL_SIZE,
    BOUNDARY_NO_WALLS,
    BOUNDARY_ONE_MAZE,
    BOUNDARY_MOST_MAZES,
    BOUNDARY_SHRINKS,
    BOUNDARY_COUNT
} Boundary;

typedef struct {
    AuditRange rows, columns, traits[TRAIT_COUNT]; /* unnamed */
    int64_t flagged[TRAIT_COUNT];                  /* mazes for which a flag holds */
    int64_t reached[BOUNDARY_COUNT];
    int64_t cells;
    int64_t published, published_small;
    GArray *digests; /* of Digest: one for each maze */
    char *invalid;
    bool is_unreadable; /* as mazes; `invalid` says why, and all else is empty */
} Survey;

/* `survey` starts zeroed, and needs survey_clear even after a failure. `group` is NULL for a test
 * that belongs to none of the spec's. */
bool survey_file(const Spec *spec, const char *path, const Group *group,
                 const FingerprintList *published, const Observer *observer, Survey *survey,
                 GError **error);
void survey_clear(Survey *survey);

/* Widens `range` by the values of `more`. */
void audit_range_join(AuditRange *range, AuditRange more);

static inline AuditRange audit_range_of(int64_t value) {
    return (AuditRange){.count = 1, .least = value, .most = value};
}

#endif
