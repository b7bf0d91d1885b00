/* Prints the share of the rows that have a queen, as CMS expects. */
#include <stdio.h>
#include <stdlib.h>

static int reject(const char *why, int row) {
    puts("0");
    fprintf(stderr, "row %d: %s\n", row + 1, why);
    return 0;
}

int main(int count, char **words) {
    int size, columns[100], queens = 0;
    FILE *output = count > 3 ? fopen(words[3], "r") : NULL;
    if (!output || fscanf(fopen(words[1], "r"), "%d", &size) != 1 || size > 100) return 1;
    for (int row = 0; row < size; row++) {
        if (fscanf(output, "%9d", &columns[row]) != 1 || columns[row] < 0 || columns[row] > size)
            return reject("expected a column", row);
        for (int above = 0; columns[row] && above < row; above++) {
            int apart = abs(columns[row] - columns[above]);
            if (columns[above] && (apart == 0 || apart == row - above))
                return reject("its queen is attacked", row);
        }
        queens += columns[row] > 0;
    }
    if (fscanf(output, " %*c") != EOF) return reject("there is no such row", size);
    printf("%f\n", (double)queens / size);
    fprintf(stderr, "%d queens\n", queens);
}
