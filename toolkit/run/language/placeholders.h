/* The {names} in a language's commands and in the name of its source file. */
#ifndef TOOLKIT_RUN_LANGUAGE_PLACEHOLDERS_H
#define TOOLKIT_RUN_LANGUAGE_PLACEHOLDERS_H

#include "toolkit/run/language/source.h"

/* What is not known yet is NULL or 0. */
typedef struct {
    char *const *sources; /* the files to compile; the one that starts the program is first */
    const char *public_class, *main_class;
    int64_t memory_bytes;
    /* A word that defines ONLINE_JUDGE shows how the language defines a macro. Unless this is NULL,
     * it gives way to a word for each of these. */
    char *const *macros;
    bool keeps_own_macro; /* the user wrote that word, so it stays as well */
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

/* The command that compiles these sources, with their macros and flags. */
GStrv placeholders_compile_command(const Sources *sources);

#endif
