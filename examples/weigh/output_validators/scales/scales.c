/* Reads guesses from the submission, and replies. Exits with 42 to accept, and 43 to reject. */
#include <stdio.h>

static int reject(const char *feedback, const char *reason) {
    char path[4096];
    snprintf(path, sizeof path, "%s/judgemessage.txt", feedback);
    FILE *message = fopen(path, "w");
    if (message) fputs(reason, message);
    return 43;
}

int main(int argc, char **argv) {
    FILE *input = argc > 3 ? fopen(argv[1], "r") : NULL;
    int weight, guess;
    if (!input || fscanf(input, "%d", &weight) != 1) return 1;
    for (int guesses = 0; guesses < 10; guesses++) {
        if (scanf("%9d", &guess) != 1) return reject(argv[3], "a guess is expected");
        puts(guess == weight ? "right" : guess < weight ? "heavier" : "lighter");
        fflush(stdout);
        if (guess == weight) return 42;
    }
    return reject(argv[3], "ten guesses were not enough");
}
