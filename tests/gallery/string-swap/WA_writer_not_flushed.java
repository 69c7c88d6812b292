// Finds the answer, but leaves it in a writer that it never flushes.
import java.io.*;

public class Main {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));

    public static void main(String[] args) throws IOException {
        String s = br.readLine();
        int window = s.replace("b", "").length();
        int min = s.length();
        for (int i = 0; i < s.length(); i++)
            min = Math.min(min, (s + s).substring(i, i + window).replace("a", "").length());
        bw.write(min + "\n");
    }
}
