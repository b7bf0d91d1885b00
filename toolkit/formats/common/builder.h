/* A package being put together, with what had to be changed for its judge. Tests stay on disk. */
#ifndef TOOLKIT_FORMATS_COMMON_BUILDER_H
#define TOOLKIT_FORMATS_COMMON_BUILDER_H

#include <stdio.h>

#include "toolkit/formats/common/format.h"
#include "toolkit/formats/common/manifest.h"
#include "toolkit/judge/prepared.h"
#include "toolkit/statement/statement.h"

enum { MS_PER_SECOND = 1000 };

struct PackageOptions {
    const char *language;     /* of the statement that comes first; NULL for the usual order */
    bool pass_fail;           /* drop the problem's points */
    bool domjudge_scoring;    /* keep them for DOMjudge, in the form that its version 10 reads */
    bool hydro_raised_limits; /* the organizer will raise what Hydro allows as it is shipped */
    bool allows_differences;
    bool runs_only_shipped; /* there is no sandbox, and the user did not say to do without */
    double test_points;     /* the most that the checker gives on a test; 0 if it is not given */
    guint max_tests;        /* 0 for any number */
};

/* What goes into a problem's packages, for any number of formats. It owns none of it. */
typedef struct {
    const PreparedProblem *prepared;
    const StatementList *statements; /* NULL to see only whether a judge can hold the problem */
    GHashTable *chosen_tests;        /* the names of those to ship; NULL for all */
    PackageOptions options;
    const JudgeOptions *judging;
} Materials;

typedef struct {
    char *name;    /* from the package's top, inside any wrapping folder */
    GBytes *bytes; /* NULL for a file that is copied from `path` */
    char *path;
} PackageFile;

struct PackageBuilder {
    const PackageFormat *format;
    const Materials *materials;
    const Problem *source;
    /* The problem as the judge will have it, for a format to adapt: its id, limits, named files,
     * passes, processes, languages, subtasks and tests. See subtasks.h. */
    Problem *problem;
    guint repeats;         /* how many more tests the judge counts, where groups repeat them */
    bool has_other_points; /* they were scaled or rounded, which is among the differences */

    /* The jury's programs, as this judge calls them. Each is empty if there is none. The file that
     * starts it comes first, and is the only one unless the judge takes folders of sources. */
    FileSet *checker, *interactor, *manager, *validator, *solution;
    GPtrArray *graders;     /* of CarriedGrader: see graders.h */
    ReplyForm reply;        /* of the checker, the interactor or the manager */
    GStrv checker_flags;    /* for every test; may be NULL */
    bool has_subtask_flags; /* the judge is to pass each test's `checker_flags` too */
    bool gives_partial;     /* they are called as the format's `partial_call` says */
    bool needs_cpp20;
    bool comparing_would_do; /* the checker only compares tokens, with their case */

    GPtrArray *files;       /* of PackageFile */
    GPtrArray *attachments; /* of PackageFile, for builder_add_attachments */
    FileSet *pictures;      /* of the statements so far, for builder_add_pictures */
    GPtrArray *notes;       /* of lines for the organizer */
    GPtrArray *differences; /* of lines: why a program may get another result there */
    GError *failure;        /* the first that the calls below met; the package is then not made */
    Scratch *made;          /* may be NULL */
};

/* What a plugin does for the packages of its problems. */
typedef struct PackageHooks {
    /* Called once, before any package is made. */
    bool (*check)(const Problem *problem, const Observer *observer, GError **error);
    /* Sets the builder's programs and their flags. */
    void (*add_programs)(PackageBuilder *builder);
    /* For a judge that tells the validator only the number of a subtask. `order` is of guint: the
     * subtasks as the judge numbers them. */
    void (*number_subtasks)(PackageBuilder *builder, const GArray *order);
    /* For a judge that runs the validator on all secret tests alike, or even on the samples too. */
    void (*note_unvalidated)(PackageBuilder *builder, bool samples_too);
    /* Joins tests of the builder's problem, until `most` are left or no more can be joined. */
    bool (*join_tests)(PackageBuilder *builder, guint most, GError **error);
    /* Fills data/invalid_input, data/valid_output and data/invalid_output. */
    void (*add_self_tests)(PackageBuilder *builder);
    /* The solution, made to take this long on an input of this size. */
    char *(*paced_solution)(const PackageBuilder *builder, int64_t pace_ms, int64_t input_bytes);
    ManifestKeys manifest_keys;
} PackageHooks;

/* NULL for an ordinary problem. */
static inline const PackageHooks *package_hooks_of(const Problem *problem) {
    return problem->plugin ? problem->plugin->package : NULL;
}

/* Its `problem` is still to be set. */
PackageBuilder *builder_new(const PackageFormat *format, const Materials *materials);
void builder_free(PackageBuilder *builder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PackageBuilder, builder_free)

/* ---- What the organizer is told. A line that was said before is not repeated. */

void builder_note(PackageBuilder *builder, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Says why some program may get another result on the judge. That refuses the package, unless the
 * organizer allows it. */
void builder_differ(PackageBuilder *builder, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes over the error. */
void builder_fail(PackageBuilder *builder, GError *error);

/* Notes that the judge keeps only `most` characters of a text, such as "title", if it is longer.
 * `outcome` says what comes of that. */
void builder_note_length(PackageBuilder *builder, const char *field, const char *text, glong most,
                         const char *outcome);

/* A copy of as many characters as the judge keeps, with a note if some are lost. */
char *builder_cut_text(PackageBuilder *builder, const char *field, const char *text, glong most);

/* Calls the plugin's hook of that name, if there is a plugin. */
void builder_note_unvalidated(PackageBuilder *builder, bool samples_too);

/* ---- Files. The arguments after the content spell the file's name. */

void builder_add(PackageBuilder *builder, GBytes *bytes, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void builder_add_text(PackageBuilder *builder, const char *text, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* A NULL path, as of a test without an answer, gives an empty file. */
void builder_add_copy(PackageBuilder *builder, const char *path, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Each `folder` is "" or ends in '/'. */
void builder_add_files(PackageBuilder *builder, const FileSet *files, const char *folder);
void builder_add_pictures(PackageBuilder *builder, const char *folder);
/* With a NULL folder, it notes that the judge has no place for them. */
void builder_add_attachments(PackageBuilder *builder, const char *folder);

void builder_attach(PackageBuilder *builder, GBytes *bytes, const char *name);

/* The path of a new file that lasts as long as the builder. */
char *builder_make_file(PackageBuilder *builder, const char *bytes, size_t length);

static inline PackageFile *builder_file(const PackageBuilder *builder, guint index) {
    return g_ptr_array_index(builder->files, index);
}

/* NULL if there is no such file. */
PackageFile *builder_find(const PackageBuilder *builder, const char *name);

int64_t package_file_size(const PackageFile *file);

/* Hears one block of a file after another. */
typedef bool (*BlockSink)(const char *block, size_t length, gpointer context, GError **error);
bool package_file_read(const PackageFile *file, BlockSink sink, gpointer context, GError **error);

/* ---- The problem */

/* The fast digest of a test's file, or of no bytes for NULL. */
Digest builder_digest(PackageBuilder *builder, const char *path);

/* In that language, or else its usual name. */
const char *builder_title_in(const PackageBuilder *builder, const char *language);

static inline bool builder_uses_files(const PackageBuilder *builder) {
    return builder->problem->input_file || builder->problem->output_file;
}

static inline const TestCase *builder_test(const PackageBuilder *builder, guint index) {
    return problem_test(builder->problem, index);
}

/* The tests that contestants may see, each once. It owns none of them. */
GPtrArray *builder_samples(const PackageBuilder *builder);
guint builder_sample_count(const PackageBuilder *builder);
int64_t builder_longest_answer(const PackageBuilder *builder);

/* Whether a limit is only our guess, so that a judge's own is as good. `name` is "time limit" or
 * "memory limit". */
bool builder_assumes(const PackageBuilder *builder, const char *name);

/* The name and the text of a program's first file. */
static inline const char *program_name(const FileSet *program) {
    return file_set_at(program, 0)->name;
}

static inline GBytes *program_text(const FileSet *program) {
    return file_set_at(program, 0)->bytes;
}

/* ---- Spelling */

/* "" for a standard stream. */
static inline const char *name_or_empty(const char *file) { return file ? file : ""; }

/* How many digits a number has. */
static inline int digits_of(guint number) { return g_snprintf(NULL, 0, "%u", number); }

/* Rounded up. */
static inline int64_t mebibytes_of(int64_t bytes) { return (bytes + MEBIBYTE - 1) / MEBIBYTE; }

/* 0 for NULL, and for a file that is not there. */
int64_t size_of_file(const char *path);

/* A copy in which all but letters, digits and "_.-/" are '_', and no part begins with a sign. */
char *safe_name(const char *name);

typedef struct {
    char text[24];
} SecondsText;

/* "2" or "1.5". */
SecondsText seconds_text(int64_t ms);

/* Appends `before`, then `text` as a quoted YAML string, then a line break. Nothing for NULL. */
void append_yaml_line(GString *yaml, const char *before, const char *text);

#endif
