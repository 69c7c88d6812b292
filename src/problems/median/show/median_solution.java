// Keep the lower half of the values in one heap and the upper half in another. If the lower half
// has as many values as the upper, or one more, its greatest is the median. O(N log N).
import java.io.*;
import java.util.*;

public class Main {
    static int[] runningMedians(int[] values) {
        // <spoiler>
        PriorityQueue<Integer> lower = new PriorityQueue<>(Collections.reverseOrder());
        PriorityQueue<Integer> upper = new PriorityQueue<>();
        int[] medians = new int[values.length];
        for (int i = 0; i < values.length; i++) {
            if (lower.isEmpty() || values[i] <= lower.peek()) {
                lower.add(values[i]);
            } else {
                upper.add(values[i]);
            }
            if (lower.size() > upper.size() + 1) {
                upper.add(lower.poll());
            } else if (upper.size() > lower.size()) {
                lower.add(upper.poll());
            }
            medians[i] = lower.peek();
        }
        return medians;
        // </spoiler> return new int[values.length];
    }

    static byte[] input;
    static int position = 0;

    // The time limit is short, and the library's way of reading numbers would use up much of it.
    static int readInt() {
        while (input[position] <= ' ') {
            position++;
        }
        boolean isNegative = input[position] == '-';
        if (isNegative) {
            position++;
        }
        int value = 0;
        while (position < input.length && input[position] > ' ') {
            value = 10 * value + (input[position++] - '0');
        }
        return isNegative ? -value : value;
    }

    public static void main(String[] args) throws IOException {
        input = System.in.readAllBytes();
        int[] values = new int[readInt()];
        for (int i = 0; i < values.length; i++) {
            values[i] = readInt();
        }
        StringBuilder out = new StringBuilder();
        for (int median : runningMedians(values)) {
            out.append(median).append('\n');
        }
        System.out.print(out);
    }
}
