/* A program that accepts, for a judge that demands a checker or a validator where none is needed.
 */
int main(void) { return 42; }
