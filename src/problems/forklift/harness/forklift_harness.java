// Calls a learner's Java method on the plain form of an input. What it returns goes to descriptor
// 3, apart from anything that it prints. Names are spelt in full: the learner's classes come first.
class PuriHarness {
    private static String[] take(java.util.StringTokenizer words, int count) {
        String[] taken = new String[count];
        for (int i = 0; i < count; i++) {
            taken[i] = words.nextToken();
        }
        return taken;
    }

    private static String readInput() throws java.io.IOException {
        java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
        for (int next = System.in.read(); next >= 0; next = System.in.read()) {
            bytes.write(next);
        }
        return bytes.toString();
    }

    public static void main(String[] unused) throws Throwable {
        java.util.StringTokenizer words = new java.util.StringTokenizer(readInput());
        String[] storage = take(words, Integer.parseInt(take(words, 2)[0]));
        String[] requests = take(words, Integer.parseInt(words.nextToken()));
        Object answer = new Solution().solution(storage, requests);
        try (java.io.PrintStream returned = new java.io.PrintStream("/dev/fd/3")) {
            returned.println(answer);
        }
        System.exit(0);
    }
}
