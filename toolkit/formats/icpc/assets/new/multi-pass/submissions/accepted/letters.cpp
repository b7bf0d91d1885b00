// The word is the number in base 26, from its last digit.
#include <cstdio>
#include <cstdlib>
#include <cstring>

int main() {
    char task[16], given[16];
    if (scanf("%15s %15s", task, given) != 2) return 1;
    if (strcmp(task, "encode") == 0) {
        for (int number = atoi(given); number > 0; number /= 26) putchar('a' + number % 26);
        putchar('\n');
    } else {
        int number = 0;
        for (int i = (int)strlen(given) - 1; i >= 0; i--) number = number * 26 + given[i] - 'a';
        printf("%d\n", number);
    }
}
