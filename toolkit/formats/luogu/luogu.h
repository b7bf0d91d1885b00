/* What Luogu's reader and its writer both know. */
#ifndef TOOLKIT_FORMATS_LUOGU_LUOGU_H
#define TOOLKIT_FORMATS_LUOGU_LUOGU_H

#include "toolkit/judge/checkers/convention.h"

#define LUOGU_CONFIG "config.yml"
#define LUOGU_CHECKER "checker.cpp"
#define LUOGU_GRADER "interactive_lib.cpp"

/* That file has no key for how a subtask is scored, so our packages say it in this comment. */
#define LUOGU_MINIMUM_MARK "# On the site, set each subtask to score the minimum of its tests."

/* It ignores the spaces that end a line, and the line breaks that end the text. */
#define LUOGU_COMPARISON "case_sensitive by_lines trim_blanks skip_final_blank_lines"

/* testlib's, where quitp gives a share from 0 to 1. Less than all is not accepted. */
extern const CheckerConvention luogu_convention;

#endif
