// One breadth-first search in which the fires stand in the queue ahead of the person. Each second
// the fire then moves first, so it wins ties, and a cell goes to whoever gets there first. Fire
// that follows the person through a cell can never catch up. O(wh) for each case.
import java.io.*;
import java.util.*;

public class Main {
    // <spoiler>
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static void queueAll(char[][] building, char letter, Queue<int[]> queue) {
        for (int row = 0; row < building.length; row++) {
            for (int column = 0; column < building[row].length; column++) {
                if (building[row][column] == letter) {
                    queue.add(new int[] {row, column});
                }
            }
        }
    }

    // </spoiler>
    // Returns -1 if there is no way out.
    static int escapeTime(char[][] building) {
        // <spoiler>
        Queue<int[]> queue = new ArrayDeque<>();
        queueAll(building, '*', queue);
        queueAll(building, '@', queue);
        for (int second = 1; !queue.isEmpty(); second++) {
            for (int waiting = queue.size(); waiting > 0; waiting--) {
                int[] here = queue.poll();
                char visitor = building[here[0]][here[1]];
                for (int[] step : STEPS) {
                    int r = here[0] + step[0];
                    int c = here[1] + step[1];
                    if (r < 0 || r >= building.length || c < 0 || c >= building[r].length) {
                        if (visitor == '@') {
                            return second;
                        }
                    } else if (building[r][c] == '.') {
                        // A cell that is reached takes the letter of its visitor.
                        building[r][c] = visitor;
                        queue.add(new int[] {r, c});
                    }
                }
            }
        }
        return -1;
        // </spoiler> return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        for (int cases = Integer.parseInt(in.readLine()); cases > 0; cases--) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            int width = Integer.parseInt(words.nextToken());
            int height = Integer.parseInt(words.nextToken());
            char[][] building = new char[height][];
            for (int row = 0; row < height; row++) {
                building[row] = in.readLine().toCharArray();
            }
            int seconds = escapeTime(building);
            out.append(seconds < 0 ? "IMPOSSIBLE" : seconds).append('\n');
        }
        System.out.print(out);
    }
}
