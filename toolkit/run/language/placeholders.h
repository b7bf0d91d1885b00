/* The {names} in a language's commands and in the name of its source file. */
#ifndef TOOLKIT_RUN_LANGUAGE_PLACEHOLDERS_H
#define TOOLKIT_RUN_LANGUAGE_PLACEHOLDERS_H

#include <glib.h>
#include <stdint.h>

/* What is not known yet is NULL or 0. */
typedef struct {
    char *const *sources; /* the files to compile; the one that starts the program is first */
    const char *public_class, *main_class;
    int64_t memory_bytes;
} Placeholders;

/* Those that each key may use. Each list ends with NULL. */
extern const char *const placeholders_of_source[];
extern const char *const placeholders_of_compile[];
extern const char *const placeholders_of_run[];

/* The first placeholder in `word`, with its braces, that is not among `known`. NULL if none. */
char *placeholder_unknown(const char *word, const char *const *known);

char *placeholders_fill(const char *word, const Placeholders *values);

/* A word that is {source} and no more becomes a word for each source. */
GStrv placeholders_fill_all(char *const *words, const Placeholders *values);

#endif
