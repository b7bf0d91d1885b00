// Searches over every (box, player), one count of pushes at a time, each in the order of moves.
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>
using std::vector;

int stride, step[4], player, box, target;
vector<char> is_floor;

bool read_maze() {
    int rows, columns;
    if (scanf("%d %d", &rows, &columns) != 2 || rows == 0) return false;
    stride = columns + 2;
    step[0] = -stride, step[1] = stride, step[2] = -1, step[3] = 1;
    is_floor.assign((rows + 2) * stride, false);
    for (int row = 1; row <= rows; row++)
        for (int cell = row * stride + 1; cell <= row * stride + columns; cell++) {
            int tile = getchar();
            while (tile == '\n' || tile == '\r') tile = getchar();
            is_floor[cell] = tile != '#';
            if (tile == 'B') box = cell;
            if (tile == 'T') target = cell;
            if (tile == 'S') player = cell;
        }
    return true;
}

struct Arrival {
    int box, player, moves;
    char by; // an index into LETTERS
};

const char LETTERS[] = " nsweNSWE";
const char START = 9;

std::string spell_route(Arrival at, const vector<char> &came_by) {
    std::string route;
    for (int by; (by = came_by[at.box * is_floor.size() + at.player]) != START;) {
        route += LETTERS[by];
        at.player -= step[(by - 1) % 4];
        if (by > 4) at.box -= step[(by - 1) % 4];
    }
    std::reverse(route.begin(), route.end());
    return route;
}

std::string best_route() {
    const size_t cells = is_floor.size();
    vector<char> came_by(cells * cells);
    vector<Arrival> pushed{{box, player, 0, START}}, entering, walked;
    while (!pushed.empty()) {
        entering.swap(pushed);
        pushed.clear();
        walked.clear();
        for (size_t i = 0, j = 0; i < entering.size() || j < walked.size();) {
            const bool enters =
                j == walked.size() || (i < entering.size() && entering[i].moves <= walked[j].moves);
            const Arrival at = enters ? entering[i++] : walked[j++];
            if (came_by[at.box * cells + at.player]) continue;
            came_by[at.box * cells + at.player] = at.by;
            if (at.box == target) return spell_route(at, came_by);
            for (int way = 0; way < 4; way++) {
                const int next = at.player + step[way];
                if (next != at.box && is_floor[next] && !came_by[at.box * cells + next])
                    walked.push_back({at.box, next, at.moves + 1, char(1 + way)});
                if (next == at.box && is_floor[next + step[way]])
                    pushed.push_back({next + step[way], next, at.moves + 1, char(5 + way)});
            }
        }
    }
    return "Impossible.";
}

int main() {
    for (int number = 1; read_maze(); number++)
        printf("Maze #%d\n%s\n\n", number, best_route().c_str());
}
