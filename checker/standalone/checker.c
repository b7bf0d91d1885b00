/* The checker that goes into packages. A package defines the settings ahead of this text. */
#include "checker/convention.h"

#include "checker/standalone/settings.h"

#ifndef PUSHKIT_CONVENTION
#define PUSHKIT_CONVENTION "icpc"
#endif
#ifndef PUSHKIT_TIES
#define PUSHKIT_TIES TIES_ANY
#endif

static CheckRules packaged_rules(void) {
    const CheckRules rules = {packaged_variant(), PUSHKIT_TIES};
    return rules;
}

int main(int argc, char **argv) {
    return convention_run_checker(convention_named(PUSHKIT_CONVENTION), packaged_rules(), argc,
                                  argv);
}
