/* What the parts of DMOJ's reader share, and what its writer must know of them. */
#ifndef TOOLKIT_FORMATS_DMOJ_DMOJ_H
#define TOOLKIT_FORMATS_DMOJ_DMOJ_H

#include "toolkit/formats/common/known.h"

/* Its `standard` checker. */
#define DMOJ_COMPARISON "case_sensitive break_sensitive"

/* Where a case stands in init.yml. `batch` may be NULL. */
typedef struct {
    const YamlNode *top, *batch, *item;
} DmojPlace;

/* A case inherits each key from its batch, and that from the top. NULL if it is absent or null. */
const YamlNode *dmoj_inherited(DmojPlace place, const char *key);

typedef struct {
    Reader *reader;
    const YamlNode *config;
    char *archive; /* the folder that its zip was unpacked in, or NULL */
} Dmoj;

/* The path of a file in the problem's folder, or else in its zip. Fails as reader_file does. */
char *dmoj_file(const Dmoj *dmoj, const char *name, GError **error);

bool dmoj_read_cases(const Dmoj *dmoj, GError **error);

/* The list that `test_cases` stands for where it is absent or holds patterns. */
YamlTree *dmoj_match_cases(const Dmoj *dmoj, const YamlNode *patterns, GError **error);

/* Reads a case's `checker`, which may be NULL. A built-in one gives the flags of its comparison. A
 * program becomes the problem's checker, and leaves `*flags` NULL. */
bool dmoj_read_checker(Reader *reader, const YamlNode *checker, char **flags, GError **error);

/* These take the value of `interactive`, `signature_grader` and `validator`, or NULL. */
bool dmoj_read_interactor(Reader *reader, const YamlNode *settings, GError **error);
bool dmoj_read_grader(const Dmoj *dmoj, const YamlNode *settings, GError **error);
bool dmoj_read_validator(Reader *reader, const YamlNode *settings, GError **error);

/* The arguments of the validator, which may be NULL, for a case. */
GStrv dmoj_validator_arguments(const YamlNode *settings, guint batch, guint position);

/* ---- Python modules: read_module.c. Each becomes the problem's checker or its interactor. */

/* `args` may be NULL. */
bool dmoj_read_checker_module(Reader *reader, const char *name, const YamlNode *args,
                              GError **error);

/* That of `custom_judge`, if there is one. */
bool dmoj_read_grader_module(Reader *reader, const YamlNode *config, GError **error);

typedef struct {
    double points;
    guint position, batch;
    bool is_binary, ends_batch;
} DmojCaseFacts;

/* The flags that tell such a module about a case. NULL if the problem has no module. */
GStrv dmoj_module_flags(const Problem *problem, DmojCaseFacts facts);

#endif
