/* Linked into sanitized builds. After a write has failed, libarchive offers no way to free the
 * compressor of the file that it was zipping. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);

const char *__lsan_default_suppressions(void) { return "leak:deflateInit2_"; }
const char *__lsan_default_options(void) { return "print_suppressions=0"; }
