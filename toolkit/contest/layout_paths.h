/* What the path of a file says of it, in each layout of submissions.
 *
 * To add a layout, write its function in layout_paths.c and give it a row in `layouts` there, a
 * name in contest_yaml.c and a value of Layout. */
#ifndef TOOLKIT_CONTEST_LAYOUT_PATHS_H
#define TOOLKIT_CONTEST_LAYOUT_PATHS_H

#include "toolkit/contest/handed_files.h"

/* The strings belong to the PathReader, which keeps equal ones once. All but `contestant`, `label`,
 * `key` and `name` may be NULL. */
typedef struct {
    const char *contestant;
    const char *account; /* the system's number for them */
    const char *label, *language;
    const char *time;
    int64_t order;
    bool is_marked_late;
    bool is_exact;    /* the system knew the files of this key to be one program */
    bool is_placed;   /* it lies just where the layout's rules ask for a program */
    const char *key;  /* of the file or folder that names the problem */
    const char *name; /* of the file within the contestant's place, or an exact program */
} Reading;

typedef struct PathReader PathReader;

/* `files` is an array of HandedFile: all that will be read. */
PathReader *path_reader_new(const Contest *contest, const GArray *files);
void path_reader_free(PathReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PathReader, path_reader_free)

/* False if the path does not fit the layout. */
bool path_reader_read(const PathReader *reader, const HandedFile *file, Reading *reading);

/* Why a file whose path does not fit is not judged. */
const char *layout_misfit_reason(Layout layout);

/* Whether the file is the organizer's own, as a problem's tests and solutions are. */
bool path_reader_is_organizers(const PathReader *reader, const HandedFile *file);

#endif
