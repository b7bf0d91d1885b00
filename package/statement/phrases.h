/* The words that pushkit adds to a statement, in each language that it knows. */
#ifndef PACKAGE_STATEMENT_PHRASES_H
#define PACKAGE_STATEMENT_PHRASES_H

#include "gen/spec/spec.h"

/* Each is Markdown, in which %1, %2 and %3 stand for values. */
typedef struct {
    const char *language;
    const char *one_second, *seconds;
    const char *limits; /* time, memory */
    const char *ties[TIES_CANONICAL + 1];
    const char *subtasks;
    const char *subtask;        /* name, points */
    const char *subtask_limits; /* rows, columns, mazes */
    const char *subtask_needs;  /* names */
    const char *comma;
    const char *sample_input, *sample_output; /* number */
} Phrases;

/* Those of "zh" for "zh-CN". NULL if the language is unknown. */
const Phrases *phrases_in(const char *language);
const Phrases *phrases_or_english(const char *language);

/* Appends a phrase. `values` holds one for each that the phrase uses. */
void phrase_append(GString *text, const char *phrase, const char *const *values);

typedef enum { HEADING_OTHER, HEADING_INPUT, HEADING_OUTPUT, HEADING_SAMPLE } HeadingKind;

/* What a heading in any known language opens. */
HeadingKind heading_kind(const char *title);

#endif
