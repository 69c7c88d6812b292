// A bishop uses up one rising and one falling diagonal, so a placement is a bipartite matching
// between the two kinds, in which each usable square is an edge. Give each rising diagonal a bishop
// in turn, sliding earlier bishops along their own rising diagonals to make room. O(n^3).
import java.io.*;
import java.util.*;

public class Main {
    // <spoiler>
    static final int NONE = -1;

    // Looks for a square on this rising diagonal whose falling diagonal is free, or can be freed.
    static boolean place(int[][] board, int rising, int[] owner, boolean[] tried) {
        int side = board.length;
        for (int row = 0; row < side; row++) {
            int column = rising - row;
            int falling = row - column + side - 1;
            if (column < 0 || column >= side || board[row][column] == 0 || tried[falling]) {
                continue;
            }
            tried[falling] = true;
            if (owner[falling] == NONE || place(board, owner[falling], owner, tried)) {
                owner[falling] = rising;
                return true;
            }
        }
        return false;
    }

    // </spoiler>
    static int mostBishops(int[][] board) {
        // <spoiler>
        int diagonals = 2 * board.length - 1;
        // For each falling diagonal, the rising diagonal of the bishop that stands on it.
        int[] owner = new int[diagonals];
        Arrays.fill(owner, NONE);
        int bishops = 0;
        for (int rising = 0; rising < diagonals; rising++) {
            if (place(board, rising, owner, new boolean[diagonals])) {
                bishops++;
            }
        }
        return bishops;
        // </spoiler> return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int side = Integer.parseInt(in.readLine());
        int[][] board = new int[side][side];
        for (int[] row : board) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            for (int column = 0; column < side; column++) {
                row[column] = Integer.parseInt(words.nextToken());
            }
        }
        System.out.println(mostBishops(board));
    }
}
