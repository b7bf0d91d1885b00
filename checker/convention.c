#include "checker/convention.h"

#include <inttypes.h>
#include <string.h>

#include "checker/answer.h"

enum { CHECKER_OPERANDS = 3 };

static void tell_on_stderr(Outcome outcome, const char *message, const char *last_operand) {
    (void)outcome;
    (void)last_operand;
    fprintf(stderr, "%s\n", message);
}

static void tell_in_feedback_file(Outcome outcome, const char *message, const char *folder) {
    Text path = {NULL, 0, 0};
    FILE *file = NULL;
    if (folder) {
        text_append(&path, folder);
        text_append(&path, "/judgemessage.txt");
        *text_extend(&path, 1) = '\0';
        file = fopen(path.bytes, "w");
        text_free(&path);
    }
    if (!file || outcome == OUTCOME_JURY_FAULT) tell_on_stderr(outcome, message, folder);
    if (!file) return;
    fprintf(file, "%s\n", message);
    fclose(file);
}

/* Hydro takes the verdict from the first words on stderr. DMOJ shows stdout to the contestant. */
static void tell_as_testlib(Outcome outcome, const char *message, const char *last_operand) {
    static const char *const openings[OUTCOME_COUNT] = {"ok", "wrong answer", "FAIL"};
    (void)last_operand;
    fprintf(stderr, "%s %s\n", openings[outcome], message);
    if (outcome == OUTCOME_REJECTED) printf("%s\n", message);
}

/* CMS reads a score from stdout, and shows "translate:success" in the contestant's language. */
static void tell_with_score(Outcome outcome, const char *message, const char *last_operand) {
    if (outcome != OUTCOME_JURY_FAULT) puts(outcome == OUTCOME_ACCEPTED ? "1.0" : "0.0");
    tell_on_stderr(outcome, outcome == OUTCOME_ACCEPTED ? "translate:success" : message,
                   last_operand);
}

/* The exit statuses are the judges' own. */
enum {
    ICPC_ACCEPTED = 42, /* the ICPC problem package format's two, for inputs as well as outputs */
    ICPC_REJECTED = 43,
    TESTLIB_OK = 0,
    TESTLIB_WRONG = 1,
    TESTLIB_FAIL = 3,    /* the jury is at fault; ICPC judges and CMS take it so too */
    CMS_ANY_SCORE = 0,   /* the verdict is the score that is printed */
    HUSTOJ_ACCEPTED = 0, /* it takes any other status for a wrong answer */
    HUSTOJ_REJECTED = 1
};

/* Only the ICPC format has a convention of its own for validators. The others get testlib's. */
static const Convention conventions[] = {
    {"icpc",
     "INPUT ANSWER FEEDBACK_DIR <OUTPUT",
     /* answer_at */ 1,
     /* output_at */ ON_STDIN,
     {ICPC_ACCEPTED, ICPC_REJECTED, TESTLIB_FAIL},
     ICPC_ACCEPTED,
     ICPC_REJECTED,
     tell_in_feedback_file},
    {"testlib",
     "INPUT OUTPUT ANSWER",
     /* answer_at */ 2,
     /* output_at */ 1,
     {TESTLIB_OK, TESTLIB_WRONG, TESTLIB_FAIL},
     TESTLIB_OK,
     TESTLIB_FAIL,
     tell_as_testlib},
    {"cms",
     "INPUT ANSWER OUTPUT",
     /* answer_at */ 1,
     /* output_at */ 2,
     {CMS_ANY_SCORE, CMS_ANY_SCORE, TESTLIB_FAIL},
     TESTLIB_OK,
     TESTLIB_FAIL,
     tell_with_score},
    {"hustoj",
     "INPUT ANSWER OUTPUT",
     /* answer_at */ 1,
     /* output_at */ 2,
     {HUSTOJ_ACCEPTED, HUSTOJ_REJECTED, TESTLIB_FAIL},
     TESTLIB_OK,
     TESTLIB_FAIL,
     tell_on_stderr},
};

const Convention *convention_named(const char *name) {
    for (size_t i = 0; i < sizeof conventions / sizeof *conventions; i++)
        if (strcmp(conventions[i].name, name) == 0) return &conventions[i];
    return NULL;
}

/* testlib's two options may stand anywhere. Operands after the third are ignored. */
static bool find_operands(int argc, char **argv, const char *operands[CHECKER_OPERANDS]) {
    int count = 0;
    for (int i = 1; i < argc && count < CHECKER_OPERANDS; i++) {
        if (strcmp(argv[i], "--testset") == 0 || strcmp(argv[i], "--group") == 0) i++;
        else operands[count++] = argv[i];
    }
    return count == CHECKER_OPERANDS;
}

static Finding check_paths(const Convention *convention, CheckRules rules,
                           const char *const operands[CHECKER_OPERANDS]) {
    static const char *const roles[CHECKER_OPERANDS] = {"input", "output", "answer"};
    const int places[CHECKER_OPERANDS] = {0, convention->output_at, convention->answer_at};
    FILE *files[CHECKER_OPERANDS];
    Scanner scanners[CHECKER_OPERANDS];
    for (int i = 0; i < CHECKER_OPERANDS; i++) {
        files[i] = places[i] == ON_STDIN ? stdin : fopen(operands[places[i]], "rb");
        scanners[i] = scanner_of_file(files[i]);
    }
    Finding finding = check_output(rules, &scanners[0], &scanners[1], &scanners[2]);
    if (finding.input_place.line) {
        const Finding bare = finding;
        finding_set(&finding, OUTCOME_JURY_FAULT, "input:%" PRId64 ":%" PRId64 ": %s",
                    bare.input_place.line, bare.input_place.column, bare.message);
    }
    for (int i = CHECKER_OPERANDS; i--;) {
        if (!files[i] || scanners[i].read_errno) {
            finding.maze = 0;
            finding_set(&finding, OUTCOME_JURY_FAULT, "cannot read the %s file", roles[i]);
        }
        scanner_free(&scanners[i]);
        if (files[i] && files[i] != stdin) fclose(files[i]);
    }
    return finding;
}

int convention_run_checker(const Convention *convention, CheckRules rules, int argc, char **argv) {
    const char *operands[CHECKER_OPERANDS] = {NULL, NULL, NULL};
    Finding finding;
    memset(&finding, 0, sizeof finding);
    if (find_operands(argc, argv, operands)) finding = check_paths(convention, rules, operands);
    else finding_set(&finding, OUTCOME_JURY_FAULT, "usage: checker %s", convention->usage);
    convention->tell(finding.outcome, finding.message, operands[CHECKER_OPERANDS - 1]);
    return convention->checker_status[finding.outcome];
}
