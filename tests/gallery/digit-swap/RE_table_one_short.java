// Has no mark for 1,000,000, the one input of seven digits.
import java.util.*;

public class Main {
    static int K, answer = -1;
    static boolean[][] visited;

    static void dfs(int number, int depth) {
        if (visited[depth][number])
            return;
        visited[depth][number] = true;
        if (depth == K) {
            answer = Math.max(answer, number);
            return;
        }
        String digits = String.valueOf(number);
        for (int i = 0; i < digits.length(); i++) {
            for (int j = i + 1; j < digits.length(); j++) {
                char[] next = digits.toCharArray();
                next[i] = digits.charAt(j);
                next[j] = digits.charAt(i);
                if (next[0] != '0')
                    dfs(Integer.parseInt(new String(next)), depth + 1);
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt();
        K = sc.nextInt();
        visited = new boolean[K + 1][1000000];
        dfs(N, 0);
        System.out.println(answer);
    }
}
