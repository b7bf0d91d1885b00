/* Makes a checker, an interactor or a validator that was written for one judge into one file that
 * another judge can call. Its text is not changed: code of ours goes around it (assets/adapter.h
 * and assets/adapter.py), and translates the arguments and the reply. */
#ifndef TOOLKIT_FORMATS_COMMON_ADAPTER_H
#define TOOLKIT_FORMATS_COMMON_ADAPTER_H

#include "toolkit/formats/common/format.h"
#include "toolkit/run/language/source.h"

typedef enum { ADAPT_CHECKER, ADAPT_INTERACTOR, ADAPT_VALIDATOR } AdaptedRole;

enum { ADAPTER_MOST_FLAGS = 60 };

/* What may differ from test to test. It does not own its flags, which may be NULL. */
typedef struct {
    double out_of; /* the full points, as the program counts them; below 0 if any will do */
    double worth;  /* and as the judge does */
    GStrv flags;
} AdapterSetting;

typedef struct {
    uint64_t hash; /* adapter_hash of a test's input */
    guint setting;
} AdapterInput;

typedef struct {
    AdaptedRole role;
    CallForm from, to;
    bool is_unbuffered;     /* its own judge ran it so */
    bool is_converted;      /* a tool will move it to yet another judge: see PackageFormat */
    const GArray *settings; /* of AdapterSetting; at least one */
    /* The judge's last argument is the number of a setting; a validator gets all its arguments. */
    bool is_told_setting;
    const GArray *inputs; /* of AdapterInput, to choose among the settings otherwise; may be NULL */
} Adaptation;

/* "c", "cpp" or "py". NULL for a program in any other language, which cannot be adapted. */
const char *adapter_extension(const Sources *sources);

/* A program in C or C++ as one file, with its own headers in place of their #include lines. */
GBytes *sources_joined(const Sources *sources);

GBytes *adapter_wrap(const Sources *sources, const Adaptation *adaptation);

/* Of the bytes other than white space, which some judges even out. */
bool adapter_hash(const char *path, uint64_t *hash, GError **error);

#endif
