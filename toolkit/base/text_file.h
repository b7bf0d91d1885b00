/* What the readers of users' text files share: places, byte order marks and a bounded read. */
#ifndef TOOLKIT_BASE_TEXT_FILE_H
#define TOOLKIT_BASE_TEXT_FILE_H

#include <stdint.h>

#include "toolkit/base/failure.h"

/* Both count from 1. */
typedef struct {
    int64_t line, column;
} Place;

/* The length of the UTF-8 byte order mark that Windows editors write, or 0 if there is none. */
size_t text_mark_length(const char *bytes, size_t length);

/* Whether a text begins as UTF-16 does. This only chooses the words of a refusal. */
bool text_is_utf16(const char *bytes, size_t length);
#define TEXT_UTF16_MESSAGE "the text is UTF-16, but UTF-8 is expected; save it as UTF-8"

/* What messages call `path`: "<stdin>" for "-". */
const char *text_file_name(const char *path);

/* Reads a file, a pipe, or standard input for "-". Stops soon after `most` bytes, so that a longer
 * result means a file that is too long. */
GString *text_file_read(const char *path, size_t most, GError **error);

#endif
