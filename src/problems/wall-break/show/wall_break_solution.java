// A breadth-first search over a cell and the breaks still in hand. A later arrival at a cell is of
// use only if it has more breaks in hand than every earlier one, so one number for each cell takes
// the place of K + 1 visited marks. O(N * M * K).
import java.io.*;
import java.util.*;

public class Main {
    // <spoiler>
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final byte UNSEEN = -1;

    static class State {
        final int row, column, inHand, length;

        State(int row, int column, int inHand, int length) {
            this.row = row;
            this.column = column;
            this.inHand = inHand;
            this.length = length;
        }
    }

    // </spoiler>
    // Returns -1 if there is no way.
    static int shortestLength(char[][] cells, int breaks) {
        // <spoiler>
        int rows = cells.length;
        int columns = cells[0].length;
        byte[][] mostInHand = new byte[rows][columns];
        for (byte[] row : mostInHand) {
            Arrays.fill(row, UNSEEN);
        }
        mostInHand[0][0] = (byte)breaks;
        Queue<State> queue = new ArrayDeque<>();
        queue.add(new State(0, 0, breaks, 1));
        while (!queue.isEmpty()) {
            State here = queue.poll();
            if (here.row == rows - 1 && here.column == columns - 1) {
                return here.length;
            }
            for (int[] step : STEPS) {
                int r = here.row + step[0];
                int c = here.column + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= columns) {
                    continue;
                }
                // A wall that cannot be broken leaves -1 in hand, which is no more than UNSEEN.
                int left = here.inHand - (cells[r][c] == '1' ? 1 : 0);
                if (left > mostInHand[r][c]) {
                    mostInHand[r][c] = (byte)left;
                    queue.add(new State(r, c, left, here.length + 1));
                }
            }
        }
        return -1;
        // </spoiler> return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(words.nextToken());
        int columns = Integer.parseInt(words.nextToken());
        int breaks = Integer.parseInt(words.nextToken());
        char[][] cells = new char[rows][];
        for (int row = 0; row < rows; row++) {
            cells[row] = in.readLine().toCharArray();
        }
        System.out.println(shortestLength(cells, breaks));
    }
}
