/* The program below has an adapter already, for the judge that it came from. That one now calls
 * these two where it would end, or open a file. */
#ifdef __cplusplus
extern "C" {
#endif
void pk_inner_quit(int) __asm__("pk_quit_inner");
int pk_inner_open(const char *, int, ...) __asm__("pk_lend_inner");
#ifdef __cplusplus
}
#endif

void pk_inner_quit(int status) {
    (void)pk_run;
    pk_end(status, 0);
}

int pk_inner_open(const char *path, int flags, ...) { return pk_open_any(path, flags); }
