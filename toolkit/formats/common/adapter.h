/* Makes a checker, an interactor, a manager or a validator that was written for one judge into one
 * file that another judge can call. Its text is not changed: code of ours goes around it
 * (assets/adapter.h and assets/adapter.py), and translates the arguments and the reply. One kind
 * may so stand in for another, as an interactor does for a manager. */
#ifndef TOOLKIT_FORMATS_COMMON_ADAPTER_H
#define TOOLKIT_FORMATS_COMMON_ADAPTER_H

#include "toolkit/formats/common/format.h"
#include "toolkit/formats/common/joining.h"
#include "toolkit/judge/checkers/convention.h"
#include "toolkit/problem/task.h"

typedef enum { ADAPT_CHECKER, ADAPT_INTERACTOR, ADAPT_MANAGER, ADAPT_VALIDATOR } AdaptedRole;

enum { ADAPTER_MOST_FLAGS = 60 };

/* What may differ from test to test. It does not own its flags, which may be NULL. */
typedef struct {
    double out_of; /* the full points, as the program counts them; below 0 if any will do */
    double worth;  /* and as the judge does */
    GStrv flags;
    GBytes *answer; /* where the adapter holds the answers; NULL if it is the input */
} AdapterSetting;

typedef struct {
    uint64_t hash; /* adapter_hash of a test's input */
    guint setting;
} AdapterInput;

typedef struct {
    AdaptedRole role, to_role; /* what it was written as, and what the judge calls it as */
    CallForm from, to;
    const PackageFormat *format; /* may be NULL for a validator */
    const Task *task;            /* the source's; may be NULL for a single pass and no manager */
    const CheckerConvention *convention; /* its own; may be NULL */
    const Sources *checker; /* in C++, to run after an interactor in C++; may be NULL */
    bool holds_answers;     /* the judge passes none */
    const GArray *settings; /* of AdapterSetting; at least one */
    /* The judge's last argument is the number of a setting; a validator gets all its arguments. */
    bool is_told_setting;
    const GArray *inputs; /* of AdapterInput, to choose among the settings otherwise; may be NULL */
} Adaptation;

/* Those that a program in this role is called with. NULL if there is no such call. */
const char *adapter_operands(CallForm form, AdaptedRole role);

/* "c", "cpp" or "py". NULL for a program in any other language, which cannot be adapted. */
const char *adapter_extension(const Sources *sources);

GBytes *adapter_wrap(const Sources *sources, const Adaptation *adaptation);

/* The ways to the jury that a grader was written for. Each name may be NULL. */
typedef struct {
    const char *input_file, *output_file;
    bool names_pipes; /* in its arguments */
} GraderStreams;

/* A grader in C or C++ as one file. Unless `streams` is NULL, those lead to the standard streams.
 */
GBytes *adapter_wrap_grader(const Sources *sources, const GraderStreams *streams);

/* Of the bytes other than white space, which some judges even out. */
bool adapter_hash(const char *path, uint64_t *hash, GError **error);

#endif
