/* A package being put together in memory, with what had to be changed for its judge. */
#ifndef TOOLKIT_FORMATS_COMMON_BUILDER_H
#define TOOLKIT_FORMATS_COMMON_BUILDER_H

#include "toolkit/formats/common/format.h"
#include "toolkit/formats/common/materials.h"

enum { MS_PER_SECOND = 1000 };

struct PackageBuilder {
    const PackageFormat *format;
    const Materials *materials;
    /* Copies that a format may adapt: the problem's limits and points, and the list of tests.
     * Statements are rendered from these, so they tell what the judge will do. */
    Spec spec;
    PackedTests *tests;
    guint repeats;    /* how many more tests the judge counts, where groups repeat them */
    FileSet *files;   /* named from the package's top, inside any wrapping folder */
    GPtrArray *notes; /* of lines for the organizer */
};

PackageBuilder *builder_new(const PackageFormat *format, const Materials *materials);
void builder_free(PackageBuilder *builder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PackageBuilder, builder_free)

void builder_note(PackageBuilder *builder, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Notes that the judge keeps only `most` characters of a text, such as "title", if it is longer.
 * `outcome` says what comes of that. */
void builder_note_length(PackageBuilder *builder, const char *field, const char *text, glong most,
                         const char *outcome);

/* A copy of as many characters as the judge keeps, with a note if some are lost. */
char *builder_cut_text(PackageBuilder *builder, const char *field, const char *text, glong most);

/* The arguments after the content spell the file's name. */
void builder_add(PackageBuilder *builder, GBytes *bytes, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void builder_add_text(PackageBuilder *builder, const char *text, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Adds a statement in the given style. Its pictures are not added. */
void builder_add_statement(PackageBuilder *builder, const Statement *statement,
                           StatementStyle style, const char *format, ...) G_GNUC_PRINTF(4, 5);

/* Adds the pictures of every statement. `folder` is "" or ends in '/'. */
void builder_add_pictures(PackageBuilder *builder, const char *folder);

/* The statement for a judge that shows only one. */
static inline const Statement *builder_main_statement(const PackageBuilder *builder) {
    return statement_at(builder->materials->statements, 0);
}

static inline const char *builder_title(const PackageBuilder *builder) {
    return spec_name(&builder->spec, builder_main_statement(builder)->language);
}

static inline bool builder_needs_checker(const PackageBuilder *builder) {
    return rules_need_checker(spec_check_rules(&builder->spec));
}

static inline bool builder_uses_files(const PackageBuilder *builder) {
    return builder->spec.input_file || builder->spec.output_file;
}

/* "" for a standard stream. */
static inline const char *name_or_empty(const char *file) { return file ? file : ""; }

static inline bool builder_is_sample(const PackageBuilder *builder, const PackedTest *test) {
    return spec_group(&builder->spec, test->group)->is_sample;
}

guint builder_sample_count(const PackageBuilder *builder);
int64_t builder_longest_answer(const PackageBuilder *builder);

/* How many digits a number has. */
static inline int digits_of(guint number) { return g_snprintf(NULL, 0, "%u", number); }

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
