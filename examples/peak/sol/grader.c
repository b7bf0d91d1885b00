/* Reads the number of stacks and the peak, and prints what the submission finds. */
#include <stdio.h>
#include <stdlib.h>

#include "peak.h"

static int count, peak, calls;

int height(int stack) {
    if (stack < 0 || stack >= count || ++calls > 40) {
        puts("too many calls, or no such stack");
        exit(0);
    }
    return count - abs(stack - peak);
}

int main(void) {
    if (scanf("%d %d", &count, &peak) != 2) return 1;
    printf("%d\n", find_peak(count));
}
