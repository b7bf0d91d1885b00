/* Called as: check INPUT ANSWER FEEDBACK/ <OUTPUT. Exits with 42 to accept, and 43 to reject. */
#include <stdio.h>

static long long widths[100001];

static int reject(const char *feedback, const char *reason) {
    char path[4096];
    snprintf(path, sizeof path, "%s/judgemessage.txt", feedback);
    FILE *message = fopen(path, "w");
    if (message) fputs(reason, message);
    return 43;
}

int main(int argc, char **argv) {
    FILE *input = argc > 3 ? fopen(argv[1], "r") : NULL;
    long long count, shelf, first, second;
    char more;
    if (!input || fscanf(input, "%lld %lld", &count, &shelf) != 2) return 1;
    for (int i = 1; i <= count; i++)
        if (fscanf(input, "%lld", &widths[i]) != 1) return 1;

    if (scanf("%9lld %9lld %c", &first, &second, &more) != 2)
        return reject(argv[3], "two numbers are expected");
    if (first < 1 || first > count || second < 1 || second > count || first == second)
        return reject(argv[3], "those are not two different crates");
    if (widths[first] + widths[second] != shelf)
        return reject(argv[3], "those crates do not fill the shelf");
    return 42;
}
