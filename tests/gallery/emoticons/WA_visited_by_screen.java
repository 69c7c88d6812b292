// Marks a screen as visited whatever the clipboard holds.
import java.util.*;

public class Main {
    static class Node {
        int screen, clip, time;

        Node(int screen, int clip, int time) {
            this.screen = screen;
            this.clip = clip;
            this.time = time;
        }
    }

    static boolean[] visited = new boolean[1001];
    static Queue<Node> q = new LinkedList<>();

    static void push(int screen, int clip, int time) {
        if (screen < 1 || screen > 1000 || visited[screen])
            return;
        visited[screen] = true;
        q.offer(new Node(screen, clip, time));
    }

    public static void main(String[] args) {
        int S = new Scanner(System.in).nextInt();
        push(1, 1, 1);
        while (!q.isEmpty()) {
            Node cur = q.poll();
            if (cur.screen == S) {
                System.out.print(cur.time);
                System.exit(0);
            }
            push(cur.screen + cur.clip, cur.clip, cur.time + 1);
            push(cur.screen * 2, cur.screen, cur.time + 2);
            push(cur.screen - 1, cur.clip, cur.time + 1);
        }
    }
}
