/* What the commands share: their table entry, option parsing, and the way they end.
 *
 * Each command is a file of its own name, listed in commands.h. It parses its options, calls the
 * folders below this one, and has report/ print what they found. Its options all pass through
 * arguments_parse and its errors through main, so every command guards its outputs and reports a
 * failure in the same way. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "checker/check.h"
#include "checker/validate.h"
#include "cli/options.h"
#include "gen/spec/spec.h"
#include "toolkit/base/failure.h"
#include "toolkit/base/quantity.h"

typedef struct Command Command;

typedef void (*OptionsListener)(GString *text, const Command *command, const Option *options);

/* A command's arguments, its own name first. After parsing, the operands alone. */
typedef struct {
    const Command *command;
    char **words;
    int count;
    /* If set, arguments_parse only tells it of the options, and gives false with no error. */
    OptionsListener listener;
    GString *listener_text;
} Arguments;

struct Command {
    const char *name;
    const char *operands; /* as --help shows them */
    int fewest_operands, most_operands;
    const char *summary;
    const char *example;
    /* If it sets `error`, main prints that and exits with the error's status instead. */
    Status (*run)(Arguments *arguments, GError **error);
};

enum { ANY_NUMBER = G_MAXINT };

/* Takes out the options, handles --help, counts the operands, and refuses an output that would
 * overwrite an input. */
bool arguments_parse(Arguments *arguments, const Option *options, GError **error);

/* Fails if more than one operand is "-". */
bool arguments_share_stdin(const Arguments *arguments, GError **error);

/* What the variable of OPTION_JOBS starts as. arguments_parse refuses a value below 1. */
int default_jobs(void);

/* As spec_load, but a judge's package or a folder of tests is refused as that. */
Spec *load_maze_problem(const char *path, GError **error);

/* A NULL name gives a NULL variant. */
bool parse_variant(const char *name, const Variant **variant, GError **error);

/* What was given for --variant, --ties and --problem; NULL for what was not. */
typedef struct {
    char *variant, *ties, *problem;
} RuleOptions;

void rule_options_clear(RuleOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RuleOptions, rule_options_clear)

/* The variant is NULL if no option names one. A problem also sets `limits`, unless that is NULL. */
bool parse_rules(const RuleOptions *options, CheckRules *rules, MazeLimits *limits, GError **error);

/* The values of --time-limit and --memory-limit. A NULL text leaves that limit as it is. */
bool parse_limits(const char *command, const char *time, const char *memory, JudgeLimits *limits,
                  GError **error);

/* The value of --max-tests. A NULL text gives 0. */
bool parse_max_tests(const char *text, guint *most, GError **error);

/* Writes a result file atomically, or to standard output for "-". */
bool write_result(const char *path, const char *bytes, size_t length, GError **error);

#endif
