// Puts a bishop on the last corner whenever it is safe, usable or not.
import java.util.Scanner;

public class Main {
    static int N;
    static int[][] board;
    static boolean[] used = new boolean[20];
    static int[] best = new int[2];

    static void dfs(int sum, int count) {
        if (sum >= 2 * N - 2) {
            if (sum == 2 * N - 2 && !used[N])
                count++;
            best[sum % 2] = Math.max(best[sum % 2], count);
            return;
        }
        for (int r = 0; r < N; r++) {
            int c = sum - r;
            if (c < 0 || c >= N || board[r][c] == 0 || used[N + r - c])
                continue;
            used[N + r - c] = true;
            dfs(sum + 2, count + 1);
            used[N + r - c] = false;
        }
        dfs(sum + 2, count);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        board = new int[N][N];
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
                board[i][j] = sc.nextInt();
        dfs(0, 0); // 흰 칸
        dfs(1, 0); // 검은 칸
        System.out.println(best[0] + best[1]);
        sc.close();
    }
}
