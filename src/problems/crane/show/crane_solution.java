// Decide which colour ends on the left; a ball on the other colour's side is a stray. Exchange the
// strays two at a time, from both ends inwards. Every stray is handled once, and every gap is
// crossed only as often as the strays beyond it demand, so no list is shorter. Try both colours on
// the left, and print the shorter list. O(N^2), the size of the output.
import java.io.*;
import java.util.*;

public class Main {
    // <spoiler>
    static class Crane {
        final List<String> commands = new ArrayList<>();
        int position = 0;

        void act(int box, String verb, char ball) {
            String move = box > position ? "DESNO" : "LIJEVO";
            commands.addAll(Collections.nCopies(Math.abs(box - position), move));
            commands.add(verb + (ball == 'B' ? " BIJELU" : " CRNU"));
            position = box;
        }

        // Exchanges two strays of one side for the balls in hand. The inner one is on the way to
        // the outer.
        void exchange(List<Integer> boxes, int first, char own, char stray) {
            for (int i = Math.min(first + 2, boxes.size()) - 1; i >= first; i--) {
                act(boxes.get(i), "SPUSTI", own);
                act(boxes.get(i), "UZMI", stray);
            }
        }
    }

    static List<String> plan(String balls, char left, char right) {
        // The boxes of each side's strays, outermost first. The sides have equally many.
        int border = balls.replace(String.valueOf(right), "").length();
        List<Integer> leftStrays = new ArrayList<>();
        List<Integer> rightStrays = new ArrayList<>();
        for (int i = 0; i < border; i++) {
            if (balls.charAt(i) == right) {
                leftStrays.add(i / 2);
            }
        }
        for (int i = balls.length() - 1; i >= border; i--) {
            if (balls.charAt(i) == left) {
                rightStrays.add(i / 2);
            }
        }

        // The crane starts empty, so the first two places are filled last.
        Crane crane = new Crane();
        int firstLoad = Math.min(leftStrays.size(), 2);
        for (int i = 0; i < firstLoad; i++) {
            crane.act(leftStrays.get(i), "UZMI", right);
        }
        for (int i = 0; i < rightStrays.size(); i += 2) {
            crane.exchange(rightStrays, i, right, left);
            crane.exchange(leftStrays, i + 2, left, right);
        }
        for (int i = firstLoad - 1; i >= 0; i--) {
            crane.act(leftStrays.get(i), "SPUSTI", left);
        }
        return crane.commands;
    }

    // </spoiler>
    static List<String> shortestCommands(String[] boxes) {
        // <spoiler>
        String balls = String.join("", boxes);
        List<String> whiteLeft = plan(balls, 'B', 'C');
        List<String> blackLeft = plan(balls, 'C', 'B');
        return whiteLeft.size() <= blackLeft.size() ? whiteLeft : blackLeft;
        // </spoiler> return new ArrayList<>();
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] boxes = new String[Integer.parseInt(in.readLine())];
        StringTokenizer words = new StringTokenizer(in.readLine());
        for (int i = 0; i < boxes.length; i++) {
            boxes[i] = words.nextToken();
        }
        System.out.println(String.join("\n", shortestCommands(boxes)));
    }
}
