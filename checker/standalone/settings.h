/* The variant of a program that goes into a package. The package defines PUSHKIT_VARIANT as a
 * classic variant's name, or PUSHKIT_NOTATION as the initializer of a Variant, ahead of this text.
 */
#ifndef CHECKER_STANDALONE_SETTINGS_H
#define CHECKER_STANDALONE_SETTINGS_H

#include "solver/variant.h"

/* NULL if neither is defined, and then the input's cells tell. */
static inline const Variant *packaged_variant(void) {
#if defined(PUSHKIT_NOTATION)
    static const Variant variant = PUSHKIT_NOTATION;
    return &variant;
#elif defined(PUSHKIT_VARIANT)
    return variant_named(PUSHKIT_VARIANT);
#else
    return NULL;
#endif
}

#endif
