/* A package being put together in memory, with what had to be changed for its judge. */
#ifndef GEN_PACKAGE_DRAFT_H
#define GEN_PACKAGE_DRAFT_H

#include "gen/package/format.h"
#include "gen/package/materials.h"

enum { MEBIBYTE = 1 << 20, MS_PER_SECOND = 1000 };

struct Draft {
    const PackageFormat *format;
    const Materials *materials;
    /* Copies that a format may adapt: the problem's limits and points, and the list of tests.
     * Statements are rendered from these, so they tell what the judge will do. */
    Problem problem;
    PackedTests *tests;
    FileSet *files;   /* named from the package's top, inside any wrapping folder */
    GPtrArray *notes; /* of lines for the organizer */
};

Draft *draft_new(const PackageFormat *format, const Materials *materials);
void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

void draft_note(Draft *draft, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The arguments after the content spell the file's name. */
void draft_add(Draft *draft, GBytes *bytes, const char *format, ...) G_GNUC_PRINTF(3, 4);
void draft_add_text(Draft *draft, const char *text, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Adds a statement in the given style. Its pictures are not added. */
void draft_add_statement(Draft *draft, const Statement *statement, StatementStyle style,
                         const char *format, ...) G_GNUC_PRINTF(4, 5);

/* Adds the pictures of every statement. `folder` is "" or ends in '/'. */
void draft_add_pictures(Draft *draft, const char *folder);

/* The statement for a judge that shows only one. */
static inline const Statement *draft_main_statement(const Draft *draft) {
    return statement_at(draft->materials->statements, 0);
}

static inline const char *draft_title(const Draft *draft) {
    return problem_name(&draft->problem, draft_main_statement(draft)->language);
}

static inline bool draft_needs_checker(const Draft *draft) {
    return rules_need_checker(problem_check_rules(&draft->problem));
}

static inline bool draft_is_sample(const Draft *draft, const PackedTest *test) {
    return problem_group(&draft->problem, test->group)->is_sample;
}

guint draft_sample_count(const Draft *draft);
int64_t draft_longest_answer(const Draft *draft);

/* Rounded up. */
static inline int64_t mebibytes_of(int64_t bytes) { return (bytes + MEBIBYTE - 1) / MEBIBYTE; }

typedef struct {
    char text[24];
} SecondsText;

/* "2" or "1.5". */
SecondsText seconds_text(int64_t ms);

/* Appends `before`, then `text` as a quoted YAML string, then a line break. Nothing for NULL. */
void append_yaml_line(GString *yaml, const char *before, const char *text);

#endif
