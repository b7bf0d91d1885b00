/* A problem as its problem.yaml describes it, checked and with the defaults filled in. */
#ifndef GEN_SPEC_PROBLEM_H
#define GEN_SPEC_PROBLEM_H

#include "checker/batch/failure.h"
#include "checker/check.h"
#include "checker/validate.h"

#define PROBLEM_FILE "problem.yaml"
/* The start of a message, "file:line:column: ", and its arguments. */
#define PLACE_FORMAT "%s:%" G_GINT64_FORMAT ":%" G_GINT64_FORMAT ": "
#define PLACE_IN(path, place) (path), (place).line, (place).column

enum { PROBLEM_ID_MAX_LENGTH = 32 };

/* How one item of `tests` makes its mazes: see gen/spec/entry.h. */
typedef struct Entry Entry;

typedef struct {
    char *name;
    bool is_sample;    /* the group named "sample" is public */
    int points;        /* 0 if it has none */
    GArray *needs;     /* of guint: the indices of earlier groups that must be passed */
    MazeLimits limits; /* the problem's, or tighter */
    GPtrArray *entries;
} Group;

/* What `expect` says of the submissions whose paths match. */
typedef struct {
    Place place;
    char *submission; /* a valid PCRE2 pattern */
    char *message;    /* a valid PCRE2 pattern, or NULL */
    GStrv verdicts;   /* such as "WA"; NULL if not given */
    bool has_score;
    int score;
} Expectation;

typedef struct {
    char *language; /* "en", "zh", "pt-BR" */
    char *text;
} LocalName;

typedef struct {
    int64_t time_ms, memory_bytes, output_bytes;
    MazeLimits mazes;
} ProblemLimits;

typedef struct {
    char *folder;    /* as it was given */
    char *spec_path; /* folder/problem.yaml, for messages */
    char *id;        /* lower-case letters and digits */
    char *uuid;
    GPtrArray *names;                                  /* of LocalName, at least one */
    char *author, *source, *source_url, *rights_owner; /* NULL if not given */
    const char *license;                               /* one of the ICPC format's words */
    const Variant *variant;
    TieRule ties;
    uint64_t seed;
    ProblemLimits limits;
    bool is_scored;          /* some group has points; otherwise it is pass or fail */
    GPtrArray *groups;       /* of Group, in the file's order */
    GPtrArray *expectations; /* of Expectation */
} Problem;

/* `path` is the problem's folder, or its problem.yaml. Reads no other file. */
Problem *problem_load(const char *path, GError **error);

/* As problem_load, from the bytes of `folder`'s problem.yaml. */
Problem *problem_parse(const char *folder, const char *bytes, size_t length, GError **error);

void problem_free(Problem *problem);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problem, problem_free)

/* Sets `error` to "problem.yaml:line:column: message", with STATUS_UNABLE. */
void problem_set_error(GError **error, const Problem *problem, Place place, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
#define FAIL_IN_SPEC(...) (problem_set_error(__VA_ARGS__), false)

/* The letters and digits of `text` as an id, or NULL if it has none. */
char *problem_id_from(const char *text);

/* The name in `language`, else in English, else the first. */
const char *problem_name(const Problem *problem, const char *language);

static inline const Group *problem_group(const Problem *problem, guint index) {
    return g_ptr_array_index(problem->groups, index);
}

/* NULL if there is none of that name. */
const Group *problem_group_named(const Problem *problem, const char *name);

int problem_total_points(const Problem *problem);

static inline CheckRules problem_check_rules(const Problem *problem) {
    return (CheckRules){problem->variant, problem->ties};
}

#endif
