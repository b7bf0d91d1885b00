/* This judge runs no checker after an interactor, so the two are one program. The checker is in a
 * namespace, and is called where the interactor would exit. They share one testlib.h. */
#include <cstdlib>
#include <new>
#include <stdlib.h>

__attribute__((noreturn, unused)) static void pk_leave(int status) {
    pk_finish(status);
    __builtin_unreachable();
}

namespace std {
using ::pk_leave;
}
#define exit pk_leave

template <class Words> static int pk_call(int (*start)(int, Words)) {
    return start(pk_count, (Words)pk_words);
}

inline int pk_call(int (*start)()) { return start(); }

template <class Type> static void pk_renew(Type &object) { new (&object) Type(); }

/* testlib's streams are still the interactor's. */
#define PK_RENEW_TESTLIB tout.close(), pk_renew(inf), pk_renew(ouf), pk_renew(ans), pk_renew(rnd)
