// Fills the first run up to plate k % N, so a run of the whole belt looks empty.
import java.io.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedInputStream(System.in));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int)st.nval;
    }

    public static void main(String[] args) throws IOException {
        int N = nextInt(), d = nextInt(), k = nextInt(), c = nextInt();
        int[] belt = new int[N];
        for (int i = 0; i < N; i++)
            belt[i] = nextInt();
        int[] eaten = new int[d + 1];
        eaten[c] = 1;
        int kinds = 1, answer = 0;
        for (int i = 0; i != k % N; i++) {
            if (eaten[belt[i]]++ == 0)
                kinds++;
        }
        for (int i = 0; i < N; i++) {
            answer = Math.max(answer, kinds);
            if (eaten[belt[(i + k) % N]]++ == 0)
                kinds++;
            if (--eaten[belt[i]] == 0)
                kinds--;
        }
        PrintWriter out = new PrintWriter(System.out);
        out.println(answer);
        out.close();
    }
}
