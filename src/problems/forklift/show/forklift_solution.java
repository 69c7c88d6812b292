// Frame the warehouse with a ring of empty cells, so that the outside is all that a flood from one
// corner reaches. Flooding before each request, and only then removing, keeps a request from
// reaching what it uncovers. O(requests * n * m).
import java.util.*;

class Solution {
    // <spoiler>
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final char EMPTY = 0;

    // Marks the outside and the containers that touch it: the flood enters a container, but ends
    // there.
    static boolean[][] flood(char[][] yard) {
        boolean[][] reached = new boolean[yard.length][yard[0].length];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        reached[0][0] = true;
        while (!queue.isEmpty()) {
            int[] here = queue.poll();
            for (int[] step : STEPS) {
                int r = here[0] + step[0];
                int c = here[1] + step[1];
                if (r < 0 || r >= yard.length || c < 0 || c >= yard[r].length || reached[r][c]) {
                    continue;
                }
                reached[r][c] = true;
                if (yard[r][c] == EMPTY) {
                    queue.add(new int[] {r, c});
                }
            }
        }
        return reached;
    }

    // </spoiler>
    public int solution(String[] storage, String[] requests) {
        // <spoiler>
        int rows = storage.length;
        int columns = storage[0].length();
        char[][] yard = new char[rows + 2][columns + 2];
        for (int row = 0; row < rows; row++) {
            storage[row].getChars(0, columns, yard[row + 1], 1);
        }
        int left = rows * columns;
        for (String request : requests) {
            boolean[][] reached = flood(yard);
            boolean isCrane = request.length() == 2;
            for (int r = 1; r <= rows; r++) {
                for (int c = 1; c <= columns; c++) {
                    if (yard[r][c] == request.charAt(0) && (isCrane || reached[r][c])) {
                        yard[r][c] = EMPTY;
                        left--;
                    }
                }
            }
        }
        return left;
        // </spoiler> return 0;
    }
}
