#include "toolkit/formats/source_state.h"

#include "toolkit/formats/list.h"

bool package_source_state(const char *path, const char *tests, OutsideFiles outside,
                          const JudgeOptions *options, SourceState *state) {
    if (outside.root || !reader_for(path)) return false;
    g_autofree char *testlib = testlib_find(outside.testlib, options->languages, NULL);
    *state = source_state_of(path, tests, testlib, options);
    return testlib || !outside.testlib;
}
