/* The text behind a YamlTree, and errors that point into it. A word processor, an input method or
 * a web page leaves characters that only look like YAML's; a message names them. */
#ifndef TOOLKIT_BASE_YAML_SOURCE_H
#define TOOLKIT_BASE_YAML_SOURCE_H

#include "toolkit/base/yaml_tree.h"

/* Splits the text into `tree->lines`. Fails unless it is UTF-8 without control characters. */
bool yaml_source_take(YamlTree *tree, const char *bytes, size_t length, GError **error);

/* Lines count from 1. One outside the file is empty. */
const char *yaml_source_line(const YamlTree *tree, int64_t line);

void yaml_set_error(GError **error, const YamlTree *tree, Place place, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Sets `error` to "file:line:column: message" and gives false. */
#define FAIL_AT(error, node, ...)                                                                  \
    (yaml_set_error(error, (node)->tree, (node)->place, __VA_ARGS__), false)

/* For what libyaml could not parse: its complaint, and the likely cause. */
void yaml_set_syntax_error(GError **error, const YamlTree *tree, Place place, const char *problem,
                           const char *context, Place context_place);

#endif
