// Calls a learner's C# method on the plain form of an input. What it returns goes to descriptor 3,
// apart from anything that it prints. Names are spelt in full: the learner's classes come first.
static class PuriHarness {
    static void Main() {
        string[] words = System.Console.In.ReadToEnd().Split(' ', '\n');
        int rowsEnd = 2 + int.Parse(words[0]);
        object answer = new Solution().solution(words[2..rowsEnd], words[(rowsEnd + 1)..^1]);
        var returned = new Microsoft.Win32.SafeHandles.SafeFileHandle((System.IntPtr)3, false);
        System.IO.RandomAccess.Write(returned, System.Text.Encoding.UTF8.GetBytes($"{answer}\n"), 0);
    }
}
