/* Compares an output with the jury's answer token by token, as the ICPC format's default validator
 * does. A token is a run of bytes other than ASCII white space. */
#ifndef TOOLKIT_JUDGE_CHECKERS_COMPARISON_H
#define TOOLKIT_JUDGE_CHECKERS_COMPARISON_H

#include "toolkit/base/file_set.h"

/* Zeroed, it ignores ASCII case and the amount of white space. */
typedef struct {
    bool minds_case, minds_space;
    bool minds_lines;   /* the tokens must be on the same lines; blank lines at the end are free */
    bool reads_numbers; /* a number is right if it is within either tolerance */
    double absolute_tolerance, relative_tolerance;
} ComparisonRules;

/* Changes `rules` by the format's flags, or NULL: case_sensitive, space_change_sensitive,
 * float_tolerance E, float_absolute_tolerance E and float_relative_tolerance E. Our own
 * line_sensitive is for the judges that compare line by line. An unknown flag is the jury's fault.
 */
bool comparison_read_flags(const char *const *flags, ComparisonRules *rules, GError **error);

typedef struct {
    size_t start, length;
} Span;

typedef struct {
    enum {
        DIFFERS_NOWHERE,
        DIFFERS_IN_TOKEN,
        DIFFERS_IN_NUMBER,
        DIFFERS_IN_SPACE,
        DIFFERS_IN_LINE
    } kind;
    Span in_answer, in_output; /* empty where the text has ended */
    double error;              /* how far apart the two numbers are */
} Difference;

/* The first difference. It takes one pass, and no memory. */
Difference compare_texts(const ComparisonRules *rules, GBytes *answer, GBytes *output);

/* The number, from 1, of the line that holds the byte at `offset`. */
int64_t line_at(GBytes *text, size_t offset);

#endif
