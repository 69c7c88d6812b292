// A shortest path in which a black room costs 1 and a white room costs 0. A breadth-first search
// still works if white rooms go to the front of the queue and black rooms to the back: rooms then
// leave the queue in order of cost. O(n^2).
import java.io.*;
import java.util.*;

public class Main {
    // <spoiler>
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int UNSEEN = -1;

    // </spoiler>
    static int fewestConversions(char[][] rooms) {
        // <spoiler>
        int side = rooms.length;
        int[][] cost = new int[side][side];
        for (int[] row : cost) {
            Arrays.fill(row, UNSEEN);
        }
        cost[0][0] = 0;
        Deque<int[]> deque = new ArrayDeque<>();
        deque.add(new int[] {0, 0});
        while (!deque.isEmpty()) {
            int[] here = deque.pollFirst();
            for (int[] step : STEPS) {
                int r = here[0] + step[0];
                int c = here[1] + step[1];
                if (r < 0 || r >= side || c < 0 || c >= side || cost[r][c] != UNSEEN) {
                    continue;
                }
                if (rooms[r][c] == '1') {
                    cost[r][c] = cost[here[0]][here[1]];
                    deque.addFirst(new int[] {r, c});
                } else {
                    cost[r][c] = cost[here[0]][here[1]] + 1;
                    deque.addLast(new int[] {r, c});
                }
            }
        }
        return cost[side - 1][side - 1];
        // </spoiler> return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int side = Integer.parseInt(in.readLine());
        char[][] rooms = new char[side][];
        for (int row = 0; row < side; row++) {
            rooms[row] = in.readLine().toCharArray();
        }
        System.out.println(fewestConversions(rooms));
    }
}
