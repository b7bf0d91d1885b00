// Push!! in C++98: a 0-1 search over the cells of the box and the player.
#include <cstdio>
#include <deque>
#include <vector>

static int fewest_pushes(const std::vector<int> &cells, int width, int start, int target) {
    const int size = cells.size(), steps[] = {1, -1, width, -width};
    std::vector<int> pushes(size * size, 1 << 30);
    std::deque<int> queue(1, start);
    for (pushes[start] = 0; !queue.empty();) {
        const int state = queue.front(), box = state / size, player = state % size;
        queue.pop_front();
        if (box == target) return pushes[state];
        for (int i = 0; i < 4; i++) {
            const int to = player + steps[i], cost = to == box, moved = box + cost * steps[i];
            const int next = moved * size + to;
            if (cells[to] == 1 || cells[moved] == 1) continue;
            if (pushes[next] <= pushes[state] + cost) continue;
            pushes[next] = pushes[state] + cost;
            queue.insert(cost ? queue.end() : queue.begin(), next);
        }
    }
    return -1;
}

int main() {
    for (int columns, rows; scanf("%d %d", &columns, &rows) == 2 && columns;) {
        const int width = columns + 2;
        std::vector<int> cells(width * (rows + 2), 1), where(5);
        for (int i = 0; i < rows * columns; i++) {
            const int cell = (i / columns + 1) * width + i % columns + 1;
            if (scanf("%d", &cells[cell]) == 1) where[cells[cell]] = cell;
        }
        printf("%d\n", fewest_pushes(cells, width, where[2] * cells.size() + where[4], where[3]));
    }
}
