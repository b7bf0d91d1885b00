#include <stdio.h>

int main(void) {
    long long rows;
    if (scanf("%lld", &rows) != 1) return 1;
    printf("%lld\n", rows * rows);
}
