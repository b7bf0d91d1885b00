/* What a problem asks of its submissions' sources, and what it adds to them. */
#ifndef TOOLKIT_RUN_LANGUAGE_SOURCE_RULES_H
#define TOOLKIT_RUN_LANGUAGE_SOURCE_RULES_H

#include "toolkit/run/language/language.h"

/* What the languages' commands define, as most judges do. */
#define USUAL_MACRO "ONLINE_JUDGE"

/* The jury's code that is compiled with each submission in one language. All but `language` may be
 * NULL. */
typedef struct {
    char *language;        /* an ICPC code: "c", "cpp", "java", "python3", "pascal", "rust", "go" */
    GStrv files;           /* paths; those in the language are compiled, and all keep their names */
    char *entry_point;     /* the file or class among them that starts the program */
    char *submission_name; /* what they know the submission's file by, with its extension */
    char *before, *after;  /* text that goes around the submission's own */
    GStrv macros;          /* more than the judge's usual ones */
    GStrv command; /* in place of the language's compile command; it must make the same file */
} Grader;

/* Zeroed, they ask nothing. */
typedef struct {
    char *include_folder; /* files that join them, by language */
    GStrv languages;      /* the ICPC codes of those that are allowed */
    /* The macros that its judge defines, in place of ONLINE_JUDGE; NULL for that one. */
    GStrv macros;
    /* Of Grader, or NULL. A language that has none is refused, unless they are optional. */
    GArray *graders;
    bool are_graders_optional;
    bool is_unbuffered;    /* as in ProgramSource */
    bool bans_big_numbers; /* a Java or Kotlin program fails if it uses BigInteger or BigDecimal */
    int64_t max_bytes;     /* of its own files together */
    int64_t compile_ms, compile_bytes; /* limits on the compiler, in place of the language's */
} SourceRules;

/* Gives the new grader for the caller to complete. The pointer lasts until the next is added. */
Grader *source_rules_add_grader(SourceRules *rules, const char *language);

/* NULL if the language has none. `rules` may be NULL. */
const Grader *source_rules_grader(const SourceRules *rules, const Language *language);

void source_rules_clear(SourceRules *rules);

/* The subfolder of a problem's include/ that serves the language: its own, or else default/. NULL
 * if there is none, or if `include_folder` is NULL. */
char *included_folder(const char *include_folder, const Language *language);

#endif
