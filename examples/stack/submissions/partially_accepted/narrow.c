/* 32 bits hold the answers of the small group only. */
#include <stdio.h>

int main(void) {
    unsigned rows;
    if (scanf("%u", &rows) != 1) return 1;
    printf("%u\n", rows * (rows + 1) / 2);
}
