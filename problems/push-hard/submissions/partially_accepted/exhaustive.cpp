// Searches over every (box, player), one count of pushes at a time.
#include <algorithm>
#include <cstdio>
#include <vector>
using std::vector;

int stride, step[4], player, box, target;
vector<char> is_floor;

int read_number() {
    int letter = getchar(), number = 0;
    while (letter != EOF && letter < '0') letter = getchar();
    for (; letter >= '0'; letter = getchar()) number = number * 10 + letter - '0';
    return number;
}

bool read_maze() {
    const int columns = read_number(), rows = read_number();
    stride = columns + 2;
    step[0] = -stride, step[1] = stride, step[2] = -1, step[3] = 1;
    is_floor.assign((rows + 2) * stride, false);
    for (int row = 1; row <= rows; row++)
        for (int cell = row * stride + 1; cell <= row * stride + columns; cell++) {
            const int tile = read_number();
            is_floor[cell] = tile != 1;
            if (tile == 2) box = cell;
            if (tile == 3) target = cell;
            if (tile == 4) player = cell;
        }
    return rows > 0;
}

struct Position {
    int box, player;
};

int fewest_pushes() {
    const size_t cells = is_floor.size();
    vector<bool> seen(cells * cells);
    vector<Position> pushed{{box, player}}, layer;
    const auto visit = [&](Position at) {
        if (seen[at.box * cells + at.player]) return;
        seen[at.box * cells + at.player] = true;
        layer.push_back(at);
    };
    for (int pushes = 0; !pushed.empty(); pushes++) {
        layer.clear();
        for (const Position at : pushed) visit(at);
        pushed.clear();
        for (size_t head = 0; head < layer.size(); head++) {
            const Position at = layer[head];
            if (at.box == target) return pushes;
            for (const int offset : step) {
                const int next = at.player + offset;
                if (next != at.box && is_floor[next]) visit({at.box, next});
                if (next == at.box && is_floor[next + offset])
                    pushed.push_back({next + offset, next});
            }
        }
    }
    return -1;
}

int main() {
    while (read_maze()) printf("%d\n", fewest_pushes());
}
