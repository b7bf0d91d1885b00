/* Linked into sanitized builds. Fontconfig keeps its configuration for the life of the process, by
 * offsets that LeakSanitizer cannot follow. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);

const char *__lsan_default_suppressions(void) { return "leak:libfontconfig.so"; }
const char *__lsan_default_options(void) { return "print_suppressions=0"; }
