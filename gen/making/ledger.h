/* A hidden file in the tests' folder that records what gen wrote there, and from what. It lets gen
 * skip the entries that are unchanged, and tell its own files from everyone else's. */
#ifndef GEN_MAKING_LEDGER_H
#define GEN_MAKING_LEDGER_H

#include <jansson.h>

#include "checker/batch/digest.h"

#define LEDGER_FILE ".pushkit-tests.json"

typedef struct {
    const char *folder;
    json_t *entries; /* from a plan's key to the names of its tests */
    json_t *files;   /* from a relative path to its sum, and to the stamp that spares reading it */
} Ledger;

typedef enum {
    FILE_ABSENT,
    FILE_INTACT,
    FILE_EDITED, /* gen wrote it, but it has other bytes now */
    FILE_ALIKE,  /* someone else wrote it, but it has the bytes of the test */
    FILE_FOREIGN
} FileState;

/* `folder` must outlive the ledger. */
Ledger ledger_empty(const char *folder);

/* One that is missing or damaged is empty. */
bool ledger_read(const char *folder, Ledger *ledger, GError **error);
bool ledger_write(const Ledger *ledger, const char *stage, GError **error);
bool ledger_equal(const Ledger *a, const Ledger *b);
void ledger_clear(Ledger *ledger);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ledger, ledger_clear)

FileState ledger_state_of(const Ledger *ledger, const char *relative_path);

static inline bool has_recorded_sum(FileState state) {
    return state == FILE_INTACT || state == FILE_ALIKE;
}

/* NULL for a file that is not recorded. */
const char *ledger_sum_of(const Ledger *ledger, const char *relative_path);

/* `path` is where the file is now; a rename keeps its stamp. */
void ledger_add_file(Ledger *ledger, const char *relative_path, const char *sum, const char *path,
                     bool is_ours);

#endif
