// Dijkstra's search over (box, player), backwards: the player pulls the box from the target.
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.Scanner;

public class Backwards {
    static final int SIDE = 22, CELLS = SIDE * SIDE, STATES = CELLS * CELLS;
    static final int[] STEP = {SIDE, 1, -SIDE, -1};
    static final long PUSH = 1 << 20;

    static final long[] cost = new long[STATES];
    static final int[] following = new int[STATES];
    static final char[] letter = new char[STATES];
    static final PriorityQueue<Long> heap = new PriorityQueue<>(); // cost * STATES + state
    static final char[] grid = new char[CELLS];

    static void reach(int box, int player, long total, int from, char move) {
        int state = box * CELLS + player;
        if (grid[player] == '#' || player == box || total >= cost[state]) return;
        cost[state] = total;
        following[state] = from;
        letter[state] = move;
        heap.add(total * STATES + state);
    }

    static String route(int state) {
        StringBuilder moves = new StringBuilder();
        for (; cost[state] > 0; state = following[state]) moves.append(letter[state]);
        return moves.toString();
    }

    static String solve(int start, int target) {
        Arrays.fill(cost, Long.MAX_VALUE);
        heap.clear();
        for (int step : STEP) reach(target, target + step, 0, 0, ' ');
        while (!heap.isEmpty()) {
            long top = heap.poll(), soFar = top / STATES;
            int state = (int)(top % STATES), box = state / CELLS, player = state % CELLS;
            if (soFar > cost[state]) continue;
            if (state == start) return route(state);
            for (int d = 0; d < 4; d++) {
                reach(box, player - STEP[d], soFar + 1, state, "senw".charAt(d));
                if (player + STEP[d] == box)
                    reach(player, player - STEP[d], soFar + 1 + PUSH, state, "SENW".charAt(d));
            }
        }
        return "Impossible.";
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        for (int number = 1;; number++) {
            int rows = input.nextInt(), columns = input.nextInt();
            if (rows == 0) break;
            Arrays.fill(grid, '#');
            for (int row = 1; row <= rows; row++)
                input.next().getChars(0, columns, grid, row * SIDE + 1);
            String cells = new String(grid);
            int start = cells.indexOf('B') * CELLS + cells.indexOf('S');
            System.out.println("Maze #" + number + "\n" + solve(start, cells.indexOf('T')) + "\n");
        }
    }
}
