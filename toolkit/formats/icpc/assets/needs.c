/* Scores the secret groups of a legacy ICPC package, whose own grader knows no dependencies.
 * Standard input has a verdict and a score for each group. There is one argument for each too:
 * "needs-1-2" if it earns its points only when the first and second groups pass, else "needs". */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GROUPS_MAX = 1000, WORD_SIZE = 32 };

static bool needs_are_met(const char *needs, const bool *passed, int group) {
    for (const char *dash = strchr(needs, '-'); dash; dash = strchr(dash + 1, '-')) {
        const long needed = strtol(dash + 1, NULL, 10);
        if (needed >= 1 && needed < group && !passed[needed]) return false;
    }
    return true;
}

int main(int argc, char **argv) {
    bool passed[GROUPS_MAX + 1] = {false};
    char verdict[WORD_SIZE], score[WORD_SIZE], first_failure[WORD_SIZE] = "AC";
    double total = 0;
    for (int group = 1; group <= GROUPS_MAX && scanf("%31s %31s", verdict, score) == 2; group++) {
        passed[group] = strcmp(verdict, "AC") == 0;
        if (!passed[group] && strcmp(first_failure, "AC") == 0)
            memcpy(first_failure, verdict, sizeof verdict);
        if (passed[group] && group < argc && needs_are_met(argv[group], passed, group))
            total += strtod(score, NULL);
    }
    printf("%s %.12g\n", total > 0 ? "AC" : first_failure, total);
    return 0;
}
