/* Fits a problem's graders to a judge: the jury's code that is compiled with each submission, be it
 * a grader, a stub for a manager, or the files of an ICPC package's include/.
 *
 * In C and C++ they are restated in one form, which each writer lays out for its judge. There a
 * grader that uses named files or pipes can also be led to the standard streams
 * (assets/streams.h). In other languages they stay as they are, for the judges that take them. */
#ifndef TOOLKIT_FORMATS_COMMON_GRADERS_H
#define TOOLKIT_FORMATS_COMMON_GRADERS_H

#include "toolkit/formats/common/builder.h"

/* The folder of include/ that serves every language without one of its own. */
#define ANY_LANGUAGE "default"

typedef struct {
    char *language;   /* an ICPC code, or ANY_LANGUAGE */
    Grader given;     /* it owns none of this; zeroed for a folder of include/ */
    GStrv macros;     /* that a submission is compiled with */
    bool is_stranded; /* it needs files or pipes that the judge lacks */
    FileSet *files;   /* as they were given */

    /* ---- Only in C and C++, and unless a script of the source's compiles it */
    bool is_restated;
    FileSet *headers; /* which a submission may include */
    GBytes *entry;    /* its sources as one file that needs no other; NULL if it has none */
} CarriedGrader;

/* Sets the builder's graders, and the languages of its problem. Where the graders take over the
 * named files, the problem loses them. Says what the judge lacks, as far as its PackageFormat
 * tells. */
void carry_graders(PackageBuilder *builder);

static inline const CarriedGrader *builder_grader(const PackageBuilder *builder, guint index) {
    return g_ptr_array_index(builder->graders, index);
}

/* NULL if the language has none. */
const CarriedGrader *builder_grader_for(const PackageBuilder *builder, const char *language);

/* The headers of the restated graders. One that differs between C and C++ holds both texts. */
FileSet *builder_grader_headers(const PackageBuilder *builder);

/* A text that is `in_c` or `in_cpp`, as it is compiled. Either may be NULL, for nothing. */
GBytes *text_by_language(GBytes *in_c, GBytes *in_cpp);

/* "c" or "cpp": those codes are also the extensions. */
static inline bool is_c_or_cpp(const char *language) {
    return g_str_equal(language, "c") || g_str_equal(language, "cpp");
}

/* Says that the judge cannot take this one. */
void builder_leave_out_grader(PackageBuilder *builder, const CarriedGrader *grader);

/* For a judge that only links a grader: says so if this one puts text around a submission. */
void builder_check_only_linked(PackageBuilder *builder, const CarriedGrader *grader);

/* Says so if a language without a grader is judged on only one side. */
void builder_check_other_languages(PackageBuilder *builder, bool judge_refuses_them);

#endif
