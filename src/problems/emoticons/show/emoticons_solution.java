// A breadth-first search whose state is the screen and the clipboard together. The screen need
// never pass the target: deletions that would bring it back down can be made just before the paste
// instead. O(S^2) states at most.
import java.io.*;
import java.util.*;

public class Main {
    // <spoiler>
    static class State {
        final int screen, clipboard, seconds;

        State(int screen, int clipboard, int seconds) {
            this.screen = screen;
            this.clipboard = clipboard;
            this.seconds = seconds;
        }

        // Copy, paste and delete.
        State[] moves() {
            State copy = new State(screen, screen, seconds + 1);
            State paste = new State(screen + clipboard, clipboard, seconds + 1);
            State delete = new State(screen - 1, clipboard, seconds + 1);
            return new State[] {copy, paste, delete};
        }
    }

    // </spoiler>
    static int fewestSeconds(int target) {
        // <spoiler>
        boolean[][] seen = new boolean[target + 1][target + 1];
        Queue<State> queue = new ArrayDeque<>();
        queue.add(new State(1, 0, 0));
        seen[1][0] = true;
        while (queue.peek().screen != target) {
            for (State next : queue.poll().moves()) {
                if (next.screen >= 1 && next.screen <= target &&
                    !seen[next.screen][next.clipboard]) {
                    seen[next.screen][next.clipboard] = true;
                    queue.add(next);
                }
            }
        }
        return queue.peek().seconds;
        // </spoiler> return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        System.out.println(fewestSeconds(Integer.parseInt(in.readLine())));
    }
}
