/* The words that pushkit adds to a statement, in each language that it knows. */
#ifndef TOOLKIT_STATEMENT_PHRASES_H
#define TOOLKIT_STATEMENT_PHRASES_H

#include <glib.h>

/* Each is Markdown, in which %1, %2 and %3 stand for values. */
typedef struct {
    const char *language;
    const char *comma; /* between names */
    const char *one_second, *seconds;
    const char *limits; /* time, memory */
    const char *input_file, *output_file;
    const char *sample_input, *sample_output; /* number */
    const char *broken_line;

    const char *subtasks, *subtask_columns[3];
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
