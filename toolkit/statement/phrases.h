/* The words that pushkit adds to a statement, in each language that it knows. */
#ifndef TOOLKIT_STATEMENT_PHRASES_H
#define TOOLKIT_STATEMENT_PHRASES_H

#include "gen/spec/spec.h"

typedef struct {
    const char *one, *many, *none; /* as in "1 push", "2 pushes" and "no pushes" */
} Noun;

/* Each is Markdown, in which %1, %2 and %3 stand for values. */
typedef struct {
    const char *language;
    const char *space, *comma; /* between sentences, and between names */
    const char *one_second, *seconds;
    const char *limits; /* time, memory */
    const char *input_file, *output_file;
    const char *ties[TIES_CANONICAL + 1];     /* the letters of pushes, and of walks */
    const char *sample_input, *sample_output; /* number */
    const char *broken_line;

    const char *subtasks, *subtask_columns[3];
    /* An amount is made of a noun and one or two numbers, and goes into the sentences below. */
    const char *none, *exactly, *at_most, *at_least, *between;
    Noun row, column, maze, required[REQUIRE_COUNT];
    const char *maze_size, *test_size, *requirement[REQUIRE_COUNT];
    const char *always_solvable, *never_solvable;
    const char *needs; /* names */
} Phrases;

/* Those of "zh" for "zh-CN". NULL if the language is unknown. */
const Phrases *phrases_in(const char *language);
const Phrases *phrases_or_english(const char *language);

/* `values` holds one for each that the phrase uses. */
char *phrase_fill(const char *phrase, const char *const *values);

typedef enum {
    HEADING_OTHER,
    HEADING_DESCRIPTION,
    HEADING_INPUT,
    HEADING_OUTPUT,
    HEADING_SUBTASKS,
    HEADING_SAMPLE,
    HEADING_NOTES,
    HEADING_KIND_COUNT
} HeadingKind;

/* What a heading in any known language opens. */
HeadingKind heading_kind(const char *title);

#endif
