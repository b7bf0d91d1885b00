// The judge's own testlib.h decides where the files come from and how the verdict is told.
// The package has no copy of it. Without one, the checker speaks testlib's usual protocol itself.
#if __has_include("testlib.h")
#include "testlib.h"

static std::string read_all(InStream &stream) {
    std::string bytes;
    while (!stream.eof()) bytes += stream.readChar();
    // On standard input, testlib takes the byte 255 for the end.
    if (stream.stdfile && !feof(stdin)) bytes += '\xff';
    return bytes;
}

int main(int argc, char **argv) {
    registerTestlibCmd(argc, argv);
    const std::string texts[] = {read_all(inf), read_all(ouf), read_all(ans)};
    pushkit::Scanner input = pushkit::scanner_of_bytes(texts[0].data(), texts[0].size());
    pushkit::Scanner output = pushkit::scanner_of_bytes(texts[1].data(), texts[1].size());
    pushkit::Scanner answer = pushkit::scanner_of_bytes(texts[2].data(), texts[2].size());
    const pushkit::Finding finding =
        pushkit::check_output(pushkit::packaged_rules(), &input, &output, &answer);
    if (finding.outcome == pushkit::OUTCOME_JURY_FAULT) quitf(_fail, "%s", finding.message);
    quitf(finding.outcome == pushkit::OUTCOME_ACCEPTED ? _ok : _wa, "%s", finding.message);
}
#else
int main(int argc, char **argv) { return pushkit::main(argc, argv); }
#endif
