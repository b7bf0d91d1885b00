/* Scripts with which bash and zsh complete pushkit's commands and options. They are made from the
 * commands' own tables, so they cannot fall behind. */
#ifndef CLI_COMPLETIONS_H
#define CLI_COMPLETIONS_H

#include "cli/command.h"

/* Fails unless `name`, which may be NULL, is "bash" or "zsh". */
char *completions_script(const char *name, const Command *const *commands, size_t count,
                         GError **error);

#endif
