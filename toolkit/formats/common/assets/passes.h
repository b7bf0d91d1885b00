/* The passes of a multi-pass task. The program gets a folder of its own. Judges differ in what they
 * keep from one pass to the next, but all keep state.txt, so the folder's files are packed into
 * that. One judge shows that file to the submission, so it is scrambled with PK_KEY. */
#ifdef __cplusplus
extern "C" {
#endif
int pk_mkdir(const char *, unsigned) __asm__("mkdir");
int pk_rename(const char *, const char *) __asm__("rename");
int pk_walk(const char *, int (*)(const char *, const void *, int), int) __asm__("ftw");
int pk_putenv(char *) __asm__("putenv");
#ifdef __cplusplus
}
#endif

static unsigned long long pk_scrambler;
static int pk_state;

static void pk_scramble(char *bytes, long length) {
    for (; length > 0; length--, bytes++) {
        pk_scrambler = pk_scrambler * 6364136223846793005ULL + (PK_KEY | 1);
        *bytes = (char)(*bytes ^ (char)(pk_scrambler >> 56));
    }
}

/* Each of these two goes through pk_text, and gives whether it moved all the bytes. */

static int pk_get_state(long length) {
    if (pk_read(pk_state, pk_text, (unsigned long)length) != length) return 0;
    pk_scramble(pk_text, length);
    return 1;
}

static int pk_put_state(long length) {
    pk_scramble(pk_text, length);
    return pk_write(pk_state, pk_text, (unsigned long)length) == length;
}

/* The state is the number of the pass, and then each file's size, name and bytes. */
enum { PK_NUMBER_BYTES = 24, PK_HEADING_BYTES = 300, PK_BLOCK_BYTES = 65536 };

static void pk_unpack_file(void) {
    long left = (long)pk_number(pk_text);
    const int file = pk_open(pk_own_path(pk_text + PK_NUMBER_BYTES), PK_WRITE | PK_CREATE, 0644);
    for (; left > 0; left -= PK_BLOCK_BYTES) {
        const long length = left < PK_BLOCK_BYTES ? left : (long)PK_BLOCK_BYTES;
        if (!pk_get_state(length) || pk_write(file, pk_text, (unsigned long)length) != length)
            pk_give_up("cannot read the state of the last pass");
    }
    pk_close(file);
}

static void pk_begin_pass(void) {
    static char variable[80];
    pk_snprintf(pk_folder, sizeof pk_folder, "%s/pushkit/", pk_feedback);
    pk_mkdir(pk_folder, 0755);
    pk_state = pk_open(pk_feedback_path("state.txt"), 0), pk_scrambler = PK_KEY;
    if (pk_get_state(PK_NUMBER_BYTES)) pk_pass = (int)pk_number(pk_text) + 1;
    while (pk_get_state(PK_HEADING_BYTES)) pk_unpack_file();
    pk_close(pk_state);
    pk_snprintf(variable, sizeof variable, "%s=%d", PK_FROM_PASS_VARIABLE, pk_pass);
    if (*PK_FROM_PASS_VARIABLE) pk_putenv(variable);
}

static int pk_pack_file(const char *path, const void *status, int is_no_file) {
    const int file = is_no_file ? -1 : pk_open(path, 0);
    long length;
    (void)status;
    if (file < 0) return 0;
    __builtin_memset(pk_text, 0, PK_HEADING_BYTES);
    pk_snprintf(pk_text, PK_NUMBER_BYTES, "%ld", pk_seek(file, 0, 2));
    pk_snprintf(pk_text + PK_NUMBER_BYTES, PK_HEADING_BYTES - PK_NUMBER_BYTES, "%s",
                __builtin_strrchr(path, '/') + 1);
    pk_seek(file, 0, 0);
    for (length = PK_HEADING_BYTES; length > 0; length = pk_read(file, pk_text, PK_BLOCK_BYTES))
        if (!pk_put_state(length)) return 1;
    pk_close(file);
    return pk_unlink(path);
}

/* Gives whether there is another pass. */
static int pk_end_pass(void) {
    char next[sizeof pk_path];
    pk_snprintf(next, sizeof next, "%s/nextpass.in", pk_feedback);
    if (pk_rename(pk_own_path("nextpass.in"), next) != 0) return 0;
    pk_unlink(pk_own_path("judgemessage.txt"));
    pk_state = pk_open_feedback("state.txt"), pk_scrambler = PK_KEY;
    __builtin_memset(pk_text, 0, PK_NUMBER_BYTES);
    pk_snprintf(pk_text, PK_NUMBER_BYTES, "%d", pk_pass);
    if (!pk_put_state(PK_NUMBER_BYTES) || pk_walk(pk_folder, pk_pack_file, 4) != 0)
        pk_give_up("cannot keep the state for the next pass");
    *pk_text = 0;
    return 1;
}
