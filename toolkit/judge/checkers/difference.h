/* Finds where an output differs from the jury's answer. Every judge's built-in comparison is a list
 * of the flags below. With none, it is the ICPC format's default validator: tokens must be the same
 * but for ASCII case, and a token is a run of bytes other than ASCII white space.
 *
 * Packages ship this file and difference.c as a checker, so both are C99 that also compiles as C++,
 * and use only the standard library. */
#ifndef TOOLKIT_JUDGE_CHECKERS_DIFFERENCE_H
#define TOOLKIT_JUDGE_CHECKERS_DIFFERENCE_H

#include <stdbool.h>
#include <stddef.h>

/* Each comment starts with the flag that sets the field. */
typedef struct {
    bool minds_case; /* case_sensitive */
    bool is_sorted;  /* sorted: tokens, or lines, may come in any order */
    bool by_letters; /* by_letters: each byte but white space must come as often as in the answer */

    /* The white space between tokens. */
    bool minds_space;  /* space_change_sensitive: it must be the same */
    bool minds_lines;  /* line_sensitive: it must hold as many LFs, except at the end */
    bool minds_breaks; /* break_sensitive: it must hold a CR or LF where the answer's does */
    bool minds_width;  /* width_sensitive: it must be as long; blanks are free where a line ends */

    /* by_lines: lines must be the same, byte for byte, after the steps below. */
    bool by_lines;
    bool cr_ends_line;      /* cr_ends_line: as LF does, so CRLF leaves an empty line */
    bool minds_final_break; /* final_break_sensitive: an empty line follows the last LF */
    bool skips_empty;       /* skip_empty_lines */
    bool skips_final_empty; /* skip_final_empty_lines: those with nothing but CRs */
    bool skips_final_blank; /* skip_final_blank_lines: those with nothing but white space */
    bool trims_cr;          /* trim_cr: at the end of each line */
    bool trims_blanks;      /* trim_blanks: spaces, tabs and CRs there */
    bool trims_end;         /* trim_end: all white space there */
    bool trims_start;       /* trim_start */
    bool splits_lines;      /* split_lines: only their tokens count, as under a tolerance */

    /* Partial points, by lines. */
    bool shares_by_lines;  /* share_by_lines: any run earns its share of right lines */
    bool allows_any_count; /* any_line_count: under weights, lines may be missing or extra */

    bool reads_as_python; /* float_python: Python's numbers, and no rounding error is forgiven */
    bool reads_numbers;   /* a tolerance was given */

    /* float_absolute_tolerance E, float_relative_tolerance E, or float_tolerance E for both. A
     * number is right if it is within either. */
    double absolute_tolerance, relative_tolerance;
    /* line_weights 1,2,3: an output with any right line is accepted, with those lines' share. */
    const char *line_weights;
} ComparisonRules;

/* Changes `rules`, which may then point into `flags`. These end with NULL, or are NULL. Gives NULL,
 * or the flag that is unknown or lacks a sound value. */
const char *difference_read_flags(const char *const *flags, ComparisonRules *rules);

typedef struct {
    size_t start, length;
} Span;

typedef enum {
    DIFFERS_NOWHERE,
    DIFFERS_IN_TOKEN,
    DIFFERS_IN_NUMBER,
    DIFFERS_IN_SPACE,
    DIFFERS_IN_LINE,    /* a line ends too early or too late, or is missing or extra */
    DIFFERS_IN_CONTENT, /* where order is free: one text has this more often than the other */
    DIFFERS_BY_JURY     /* the weights do not fit the answer, or memory ran out */
} DifferenceKind;

typedef struct {
    DifferenceKind kind;
    Span in_answer, in_output; /* empty where the text has ended */
    double error;              /* how far apart the two numbers are */
    double share;              /* of the test's points, from 0 to 1 */
    bool is_accepted;
} Difference;

/* The first difference. Only `sorted` takes memory. */
Difference difference_find(const ComparisonRules *rules, const char *answer, size_t answer_length,
                           const char *output, size_t output_length);

#endif
