// From a = F(k) and b = F(k + 1), the terms at twice the index follow at once: F(2k) = a(2b - a)
// and F(2k + 1) = a^2 + b^2. Reading the bits of n from the top, k doubles each time and grows by
// one on a set bit. O(log n).
import java.io.*;

public class Main {
    static final long MODULUS = 1_000_000;

    static long fibonacci(long index) {
        // <spoiler>
        long a = 0;
        long b = 1;
        for (char bit : Long.toBinaryString(index).toCharArray()) {
            long even = Math.floorMod(a * (2 * b - a), MODULUS);
            long odd = (a * a + b * b) % MODULUS;
            a = bit == '1' ? odd : even;
            b = bit == '1' ? (even + odd) % MODULUS : odd;
        }
        return a;
        // </spoiler> return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        System.out.println(fibonacci(Long.parseLong(in.readLine())));
    }
}
