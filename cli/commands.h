/* Every subcommand, in the order of --help. Each is defined in the file of its name. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/command.h"

// clang-format off
#define FOR_EACH_COMMAND(DO) \
    DO(new) \
    DO(gen) \
    DO(run) \
    DO(stress) \
    DO(validate) \
    DO(check) \
    DO(verify) \
    DO(audit) \
    DO(statement) \
    DO(package) \
    DO(judge) \
    DO(contest) \
    DO(report) \
    DO(solve) \
    DO(show) \
    DO(search)
// clang-format on

#define DECLARE_COMMAND(name) extern const Command command_##name;
FOR_EACH_COMMAND(DECLARE_COMMAND)

#endif
