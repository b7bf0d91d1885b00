// Each guess halves the numbers that are left.
#include <cstdio>

int main() {
    char reply[16];
    for (int low = 1, high = 1000;;) {
        int guess = (low + high) / 2;
        printf("%d\n", guess);
        fflush(stdout);
        if (scanf("%15s", reply) != 1 || reply[0] == 'c') return 0;
        if (reply[0] == 'h') low = guess + 1;
        else high = guess - 1;
    }
}
