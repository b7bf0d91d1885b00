/* The checker that goes into packages. A package defines the settings ahead of this text. */
#include "checker/convention.h"

#ifndef PUSHKIT_VARIANT
#define PUSHKIT_VARIANT "" /* the input's cells tell */
#endif
#ifndef PUSHKIT_CONVENTION
#define PUSHKIT_CONVENTION "icpc"
#endif
#ifndef PUSHKIT_TIES
#define PUSHKIT_TIES TIES_ANY
#endif

int main(int argc, char **argv) {
    const CheckRules rules = {variant_named(PUSHKIT_VARIANT), PUSHKIT_TIES};
    return convention_run_checker(convention_named(PUSHKIT_CONVENTION), rules, argc, argv);
}
