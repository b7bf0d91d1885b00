/* The class names in a Java source or a jar, which decide what its file is called and how it is
 * started. */
#ifndef TOOLKIT_RUN_LANGUAGE_JAVA_NAMES_H
#define TOOLKIT_RUN_LANGUAGE_JAVA_NAMES_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *public_class; /* "Main" if there is none */
    char *main_class; /* as in "package.Outer$Inner"; the public class if none has a main method */
    bool has_main;    /* public, static, and taking an array of strings */
} JavaNames;

/* Takes any bytes. The names hold only what an identifier may, and dots. */
JavaNames java_names_of(GBytes *source);
void java_names_clear(JavaNames *names);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JavaNames, java_names_clear)

/* Whether a jar's manifest says how it starts. */
bool jar_names_main_class(GBytes *jar);

/* The outermost of its own classes that seems to have a main method, or NULL. */
char *jar_find_main_class(GBytes *jar);

#endif
