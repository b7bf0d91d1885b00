/* The comparison of difference.h, in the toolkit's own types. */
#ifndef TOOLKIT_JUDGE_CHECKERS_COMPARISON_H
#define TOOLKIT_JUDGE_CHECKERS_COMPARISON_H

#include "toolkit/base/file_set.h"
#include "toolkit/judge/checkers/difference.h"

/* Changes `rules` by `flags`, which may be NULL and must outlive them. An unknown flag is the
 * jury's fault. */
bool comparison_read_flags(const char *const *flags, ComparisonRules *rules, GError **error);

/* Whether the same flags were given, in whatever order. */
bool comparison_rules_equal(const ComparisonRules *a, const ComparisonRules *b);

Difference compare_texts(const ComparisonRules *rules, GBytes *answer, GBytes *output);

/* The number, from 1, of the line that holds the byte at `offset`. */
int64_t line_at(GBytes *text, size_t offset);

#endif
