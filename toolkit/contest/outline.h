/* What a source file offers to the others beside it, and what it wants of them. That is enough to
 * tell the parts of one program from the drafts around it, and needs no compiler.
 *
 * It reads words and brackets, and is no parser. What it gets wrong ends as a program that does not
 * link, which the standings hold as pending. */
#ifndef TOOLKIT_CONTEST_OUTLINE_H
#define TOOLKIT_CONTEST_OUTLINE_H

#include <glib.h>
#include <stdbool.h>

/* An #include line. */
typedef struct {
    char *name;
    size_t start, end; /* of the name in the text, with its quotes or angle brackets */
    bool is_angled;
} Include;

typedef struct {
    bool may_start;    /* it has a main function, or statements of its own */
    bool is_unit_test; /* it uses a testing framework */
    bool is_template;  /* it is empty, or an IDE's "Hello, World" that reads nothing */
    bool is_module;    /* the others ask for it by its name, and not for what is in it */
    GHashTable *wants; /* names that another file may have to define */
    /* Names that it defines. "Class::member" meets a want of "Class", and so may others. */
    GHashTable *defines;
    GArray *includes; /* of Include */
} Outline;

/* The extension of `path` tells the language. `bytes` may be any. */
Outline *outline_new(const char *path, GBytes *bytes);
void outline_free(Outline *outline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outline, outline_free)

#endif
