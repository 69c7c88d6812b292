// Marks no room as visited, so the queue fills with every walk there is, each with its own map.
import java.io.*;
import java.util.*;

public class Main {
    static class Walk {
        int r, c, cost;
        char[] rooms = new char[50 * 50];
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        Walk cur = new Walk();
        for (int i = 0; i < n; i++)
            br.readLine().getChars(0, n, cur.rooms, i * n);
        int[] dr = {1, 0, -1, 0}, dc = {0, 1, 0, -1};
        Deque<Walk> dq = new ArrayDeque<>();
        for (; cur.r != n - 1 || cur.c != n - 1; cur = dq.pollFirst()) {
            for (int d = 0; d < 4; d++) {
                Walk next = new Walk();
                next.r = cur.r + dr[d];
                next.c = cur.c + dc[d];
                if (next.r < 0 || next.c < 0 || next.r >= n || next.c >= n)
                    continue;
                System.arraycopy(cur.rooms, 0, next.rooms, 0, n * n);
                boolean black = cur.rooms[next.r * n + next.c] == '0';
                next.rooms[next.r * n + next.c] = '1';
                next.cost = cur.cost + (black ? 1 : 0);
                if (black)
                    dq.addLast(next);
                else
                    dq.addFirst(next);
            }
        }
        System.out.println(cur.cost);
    }
}
