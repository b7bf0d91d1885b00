/* The evidence of a failed test of any problem: the input, the jury's answer and what was printed,
 * the last two around the place where they first differ.
 *
 *     {"kind": "text", "input": EXCERPT, "expected": EXCERPT, "output": EXCERPT, "exact": BOOL}
 *
 * "exact" says that the difference is the reason for the verdict. It is false where a checker of
 * the problem's own may take other outputs too, and after a crash or a timeout. An interactive
 * problem has null for "expected" and "output"; a test without an answer has null for "expected".
 *
 * An EXCERPT is {"line", "skipped", "before", "marked", "after", "cut"}. Its three texts follow
 * each other, from line number "line" on. "skipped" says that the file has more before them, and
 * "cut" that it has more after them. "marked" is null where nothing differs, and "" at the file's
 * end. A task type may add keys: see toolkit/judge/tasks/task_type.h. */
#ifndef TOOLKIT_JUDGE_CHECKERS_TEXT_EVIDENCE_H
#define TOOLKIT_JUDGE_CHECKERS_TEXT_EVIDENCE_H

#include "toolkit/judge/checkers/checker.h"
#include "toolkit/judge/checkers/comparison.h"

/* `rules` finds the difference; NULL for an interactive problem. */
json_t *text_evidence(const Failure *failure, const ComparisonRules *rules, bool is_exact);

/* An EXCERPT of the start of a text, or null for NULL. */
json_t *text_excerpt(GBytes *text);

#endif
