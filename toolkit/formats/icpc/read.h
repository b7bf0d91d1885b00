/* The parts of the ICPC format's reader. DOMjudge's reader builds on them. */
#ifndef TOOLKIT_FORMATS_ICPC_READ_H
#define TOOLKIT_FORMATS_ICPC_READ_H

#include "toolkit/formats/common/known.h"

#define ICPC_CONFIG_FILE "problem.yaml"

/* The draft is what became 2025-09. Packages that name it mix the folders and keys of both. */
typedef enum { ICPC_LEGACY, ICPC_DRAFT, ICPC_2025 } IcpcVersion;

typedef struct {
    Reader *reader;
    YamlTree *tree;
    const YamlNode *config; /* problem.yaml */
    IcpcVersion version;
    bool has_legacy_groups; /* and their scores, as some drafts have too */
} IcpcPackage;

/* Reads problem.yaml, and all that it says but for the programs. */
bool icpc_open(IcpcPackage *package, Reader *reader, GError **error);
void icpc_package_clear(IcpcPackage *package);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(IcpcPackage, icpc_package_clear)

/* Whether `type` or `validation` has the word. */
bool icpc_says(const IcpcPackage *package, const char *word);

/* The validators, the grader and include/. An output validator that problem.yaml does not ask for
 * is used only if `needs_no_asking`. */
bool icpc_read_programs(const IcpcPackage *package, bool needs_no_asking, GError **error);

/* The names, credits, statements and attachments. */
void icpc_read_about(const IcpcPackage *package);

/* Reads data/. */
bool icpc_read_tests(IcpcPackage *package, GError **error);

/* Reads submissions/. */
bool icpc_read_submissions(const IcpcPackage *package, GError **error);

/* ---- Within data/ */

/* A folder, or one test, with the settings that it has itself. */
typedef struct IcpcLevel IcpcLevel;
struct IcpcLevel {
    const IcpcLevel *outer;
    const YamlNode *settings;
    const char *name; /* below data/; "" for data/ itself */
    int depth, group;
};

/* From the nearest level that has the key. `old_key` is what the legacy format calls it, or NULL.
 */
const YamlNode *icpc_inherited(const IcpcLevel *level, const char *key, const char *old_key);

bool icpc_is_sample(const char *name);

/* Whether a package whose version does not tell has the legacy format's keys about scores. */
bool icpc_has_legacy_scores(const Reader *reader);

/* Reads the rules of the group at `level`, before its members are added. */
bool icpc_open_group(const IcpcPackage *package, const IcpcLevel *level, GError **error);

/* Fails if a folder that is no group has keys about scores, which would have no effect. */
bool icpc_check_is_no_group(const IcpcPackage *package, const IcpcLevel *level, GError **error);

bool icpc_read_test_points(const IcpcPackage *package, const IcpcLevel *folder, TestCase *test,
                           GError **error);

/* Works out the points, once the members are there. `first` is the index of its first test. */
bool icpc_close_group(const IcpcPackage *package, const IcpcLevel *level, guint first,
                      GError **error);

/* Gives a group that has no points what its members' come to under its rule. */
void icpc_infer_points(Problem *problem, int index);

#endif
