/* A program before it is built: where its sources are, and those sources in memory. */
#ifndef TOOLKIT_RUN_LANGUAGE_SOURCE_H
#define TOOLKIT_RUN_LANGUAGE_SOURCE_H

#include "toolkit/base/digest.h"
#include "toolkit/base/file_set.h"
#include "toolkit/run/language/source_rules.h"

enum {
    SOURCE_MAX_BYTES = 1 << 20, /* of a program that is one file; judges allow 64 to 256 KiB */
    SOURCES_MAX_BYTES = 16 << 20,
    SOURCES_MAX_FILES = 200 /* each takes a descriptor on its way into the sandbox */
};

/* No checker's convention gives it a meaning. */
enum { PYTHON_CRASH_CODE = 199 };

/* Files that take the place of Java's own classes, and that cannot be loaded. */
#define BANNED_CLASSES_FOLDER ".banned"

/* All but `path` may be NULL. */
typedef struct {
    char *path;         /* a file, or a folder that is one program */
    GBytes *text;       /* stands for the bytes of that file */
    char *language;     /* a name or an ICPC code in the table; otherwise the extensions tell */
    char *entry_point;  /* the file or class that starts it */
    GStrv beside;       /* more files to put beside its own, such as testlib.h */
    GStrv macros;       /* as in SourceRules, whose own come first */
    GStrv flags;        /* more words for the compiler, if it is in C or C++ */
    char *started_as;   /* the argv[0] of a jury's program that compiles to an executable */
    bool is_unbuffered; /* C, C++ and Python send what they print at once, with no flush */
    bool may_script;    /* the jury's: it may bring `build` and `run` scripts */
    /* The jury's, in Python: an exception that nothing catches ends it with PYTHON_CRASH_CODE. */
    bool marks_crash;
    /* The caller has checked where the links in its folder lead. Without this or `may_script`, one
     * that leaves the folder is refused, since it could lead to the answers. */
    bool trusts_links;
    bool is_language_final; /* the user chose it, so no format's own dialect replaces it */
} ProgramSource;

ProgramSource program_source_copy(const ProgramSource *source);
void program_source_clear(ProgramSource *source);

typedef struct {
    const Language *language;
    FileSet *files;
    Digest digest;    /* of all in them that can change what the program does */
    GStrv compiled;   /* the files that are in the language; the one that starts it is first */
    char *main_class; /* for Java */
    bool has_main_class;
    GStrv macros, flags;               /* may be NULL */
    GStrv command;                     /* in place of the language's compile command; may be NULL */
    int64_t compile_ms, compile_bytes; /* as in SourceRules */
    bool is_unbuffered;
    bool has_banned_classes; /* its files hold BANNED_CLASSES_FOLDER */
    bool is_jurys;           /* it is not timed, so it may be compiled in a quicker way */
    char *refusal;           /* why no compiler need be asked, such as its size; or NULL */
} Sources;

/* `rules` may be NULL, and a program that breaks them gets a refusal. A program that cannot be read
 * is STATUS_UNABLE, and one in no language of the table is NO_LANGUAGE_ERROR. `languages` must
 * outlive the result. */
Sources *sources_load(const ProgramSource *source, const SourceRules *rules,
                      const LanguageTable *languages, GError **error);

/* A program of one file. */
Sources *sources_of_text(const Language *language, GBytes *text);

void sources_free(Sources *sources);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sources, sources_free)

/* The text of the file that starts it; NULL if it was refused, or is built by a script. */
GBytes *sources_main_text(const Sources *sources);

/* Whether the pattern occurs in any of its files. */
bool sources_match(const Sources *sources, const char *pattern);

#endif
