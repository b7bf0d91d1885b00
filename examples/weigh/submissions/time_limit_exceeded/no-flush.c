/* Its guess stays in the buffer, so each side waits for the other. */
#include <stdio.h>

int main(void) {
    char reply[16];
    puts("500");
    return scanf("%15s", reply) != 1;
}
