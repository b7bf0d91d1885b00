/* A Spec is a problem.yaml, checked and with the defaults filled in. Loading reads no other file
 * and makes no maze, so it is quick; every fault is reported with its line and column. A problem
 * has groups, a group has items (item.h), and an item has parts, each of them one source of mazes.
 */
#ifndef GEN_SPEC_SPEC_H
#define GEN_SPEC_SPEC_H

#include "checker/check.h"
#include "checker/requirements.h"
#include "checker/validate.h"
#include "toolkit/base/failure.h"
#include "toolkit/base/quantity.h"
#include "toolkit/base/text_file.h"

#define SPEC_FILE "problem.yaml"
/* The start of a message, "file:line:column: ", and its arguments. */
#define PLACE_FORMAT "%s:%" G_GINT64_FORMAT ":%" G_GINT64_FORMAT ": "
#define PLACE_IN(path, place) (path), (place).line, (place).column

/* The id names a package and its folder, so it is kept short. */
enum { SPEC_ID_MAX_LENGTH = 32 };

/* How one item of `tests` makes its mazes: see gen/spec/item.h. */
typedef struct Item Item;

typedef struct {
    char *name;
    bool is_sample;       /* the group named "sample" is public */
    int points;           /* 0 if it has none */
    GArray *needs;        /* of guint: the indices of earlier groups that must be passed */
    MazeLimits limits;    /* the problem's, or tighter */
    Requirements require; /* of every maze in it */
    Place require_places[REQUIRE_COUNT];
    GPtrArray *descriptions; /* of LocalName: see group_description */
    Place description_place;
    GPtrArray *items;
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
    char *folder;    /* as it was given */
    char *spec_path; /* folder/problem.yaml, for messages */
    char *id;        /* lower-case letters and digits */
    char *uuid;
    GPtrArray *names;                                  /* of LocalName, at least one */
    char *author, *source, *source_url, *rights_owner; /* NULL if not given */
    const char *license;                               /* one of the ICPC format's words */
    const Variant *variant;                            /* with the changes that `notation` makes */
    char *input_file, *output_file;                    /* from `io`; NULL for a standard stream */
    TieRule ties;
    uint64_t seed;
    char *avoid; /* the list of mazes that secret tests may not hold, within the folder; or NULL */
    Place avoid_place;
    JudgeLimits limits;
    MazeLimits maze_limits;
    bool is_scored;          /* some group has points; otherwise it is pass or fail */
    GPtrArray *groups;       /* of Group, in the file's order */
    GPtrArray *expectations; /* of Expectation */
} Spec;

/* `path` is the problem's folder, or its problem.yaml. Reads no other file. */
Spec *spec_load(const char *path, GError **error);

/* As spec_load, from the bytes of `folder`'s problem.yaml. */
Spec *spec_parse(const char *folder, const char *bytes, size_t length, GError **error);

void spec_free(Spec *spec);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spec, spec_free)

/* Sets `error` to "problem.yaml:line:column: message", with STATUS_UNABLE. */
void spec_set_error(GError **error, const Spec *spec, Place place, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
#define FAIL_IN_SPEC(...) (spec_set_error(__VA_ARGS__), false)

/* The letters and digits of `text` as an id, or NULL if it has none. */
char *spec_id_from(const char *text);

/* The name in `language`, else in English, else the first. */
const char *spec_name(const Spec *spec, const char *language);

static inline const Group *spec_group(const Spec *spec, guint index) {
    return g_ptr_array_index(spec->groups, index);
}

/* NULL if there is none of that name. */
const Group *spec_group_named(const Spec *spec, const char *name);

/* The same for the value of --group, with an error that suggests a name. */
const Group *spec_find_group(const Spec *spec, const char *name, GError **error);

/* The setter's own words for the subtask, which replace those made from its limits and `require`.
 * NULL if there are none for this language. */
const char *group_description(const Group *group, const char *language);

int spec_total_points(const Spec *spec);

static inline CheckRules spec_check_rules(const Spec *spec) {
    return (CheckRules){spec->variant, spec->ties};
}

#endif
