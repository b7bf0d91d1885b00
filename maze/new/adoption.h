/* Existing test files, read as people save them and made exact. The originals are only read. */
#ifndef MAZE_NEW_ADOPTION_H
#define MAZE_NEW_ADOPTION_H

#include "checker/validate.h"
#include "toolkit/base/failure.h"

#define ADOPTED_FOLDER "pinned/adopted"

typedef struct {
    char *original;
    char *copy; /* its path within the problem's folder */
    GBytes *bytes;
    int64_t mazes;
    char *changes; /* such as "made the line ends LF"; NULL if the file was exact */
    char *answer;  /* the path of the old answer; NULL if there is none */
    char *fault;   /* what is wrong with that; NULL if nothing is */
} AdoptedFile;

typedef struct {
    const Variant *variant;
    MazeLimits needed; /* the least that hold every file */
    GPtrArray *files;
} Adoption;

/* Each of `paths` is an input, an answer beside one of them, or a folder of tests. If `variant` is
 * NULL, the first file's cells tell it. */
Adoption *adoption_read(const char *const *paths, const Variant *variant, GError **error);
void adoption_free(Adoption *adoption);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Adoption, adoption_free)

static inline const AdoptedFile *adoption_file(const Adoption *adoption, guint index) {
    return g_ptr_array_index(adoption->files, index);
}

#endif
