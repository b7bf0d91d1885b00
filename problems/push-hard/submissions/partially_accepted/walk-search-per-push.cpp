// Searches over (box, side), and floods the floor after every push. Too slow where the way round
// the box is long or missing.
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

vector<int> reached_in;
int search_number;

// Marks where the player can walk. Stops early once every side of the box is reached.
void flood(int from, int box) {
    static vector<int> queue;
    int sides_left = 0;
    for (const int offset : step) sides_left += is_floor[box + offset];
    reached_in[box] = reached_in[from] = ++search_number;
    queue.assign(1, from);
    for (size_t head = 0; head < queue.size() && sides_left; head++)
        for (const int offset : step) {
            const int next = queue[head] + offset;
            sides_left -= next == box;
            if (!is_floor[next] || reached_in[next] == search_number) continue;
            reached_in[next] = search_number;
            queue.push_back(next);
        }
}

// A state is 4 * (the box's cell) + (the direction of the last push).
int fewest_pushes() {
    reached_in.assign(is_floor.size(), 0);
    vector<int> pushes(4 * is_floor.size()), queue;
    const auto push = [&](int box, int direction, int count) {
        const int ahead = box + step[direction], state = 4 * ahead + direction;
        if (!is_floor[ahead] || pushes[state]) return;
        pushes[state] = count;
        queue.push_back(state);
    };
    flood(player, box);
    for (int direction = 0; direction < 4; direction++)
        if (reached_in[box - step[direction]] == search_number) push(box, direction, 1);
    for (size_t head = 0; head < queue.size(); head++) {
        const int state = queue[head], box = state / 4, player = box - step[state % 4];
        if (box == target) return pushes[state];
        flood(player, box);
        for (int direction = 0; direction < 4; direction++) {
            const int behind = box - step[direction];
            if (reached_in[behind] == search_number) push(box, direction, pushes[state] + 1);
        }
    }
    return -1;
}

int main() {
    while (read_maze()) printf("%d\n", fewest_pushes());
}
