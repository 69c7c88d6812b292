// Floods the outside afresh for each request. A class Main was left in, and does no harm.
import java.util.ArrayDeque;

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private static boolean[][] reachedFromOutside(char[][] yard) {
        boolean[][] reached = new boolean[yard.length][yard[0].length];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] here = queue.poll();
            for (int[] step : STEPS) {
                int row = here[0] + step[0];
                int column = here[1] + step[1];
                if (row >= 0 && row < yard.length && column >= 0 && column < yard[0].length &&
                    !reached[row][column]) {
                    reached[row][column] = true;
                    if (yard[row][column] == 0) {
                        queue.add(new int[] {row, column});
                    }
                }
            }
        }
        return reached;
    }

    public int solution(String[] storage, String[] requests) {
        int width = storage[0].length();
        int left = storage.length * width;
        char[][] yard = new char[storage.length + 2][width + 2];
        for (int row = 0; row < storage.length; row++) {
            storage[row].getChars(0, width, yard[row + 1], 1);
        }
        for (String request : requests) {
            boolean[][] reached = reachedFromOutside(yard);
            for (int row = 1; row <= storage.length; row++) {
                for (int column = 1; column <= width; column++) {
                    if (yard[row][column] == request.charAt(0) &&
                        (request.length() == 2 || reached[row][column])) {
                        yard[row][column] = 0;
                        left--;
                    }
                }
            }
            System.out.println(left);
        }
        return left;
    }
}

public class Main {
    public static void main(String[] arguments) {
        System.out.println(new Solution().solution(new String[] {"AB", "BA"}, new String[] {"A"}));
    }
}
