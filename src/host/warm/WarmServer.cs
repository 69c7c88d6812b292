// Runs a C# program once for each request, in a fresh load context, so that its static fields start
// anew. linux/worker_pool.h has the protocol. It is compiled into the program, and takes over
// before Main if the last argument is --warm. Environment.Exit ends the server too.
namespace PuriWarm {
using System;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.Loader;
using System.Text;
using Microsoft.Win32.SafeHandles;

static class WarmServer {
    const int Requests = 4, Replies = 5, Declined = 75, ConsoleBufferSize = 4096;

    // Names of what outlives Main, or changes the whole process. An assembly lists the names that
    // it uses in UTF-8, and holds these strings themselves in UTF-16.
    static readonly string[] Prying = {
        "System.Threading", "System.Threading.Tasks", "System.Timers", "AppDomain", "AppContext",
        "add_Unloading", "CurrentCulture", "SetEnvironmentVariable", "set_CurrentDirectory",
        "set_InputEncoding", "set_OutputEncoding", "ArrayPool`1", "Intern", "IsInterned",
        "StackTrace", "FieldInfo", "DllImportAttribute"};

    [ModuleInitializer]
    internal static void TakeOver() {
        Assembly own = typeof(WarmServer).Assembly;
        if (own == Assembly.GetEntryAssembly() && Environment.GetCommandLineArgs()[^1] == "--warm") {
            Serve(File.ReadAllBytes(own.Location));
            Environment.Exit(0);
        }
    }

    static FileStream Open(int descriptor, FileAccess access) {
        return new FileStream(new SafeFileHandle((IntPtr)descriptor, false), access, 0);
    }

    static void Serve(byte[] program) {
        string names = Encoding.Latin1.GetString(program);
        if (Array.Exists(Prying, name => names.Contains(name + "\0"))) {
            Environment.Exit(Declined);
        }
        using FileStream requests = Open(Requests, FileAccess.Read);
        using FileStream replies = Open(Replies, FileAccess.Write);
        for (replies.WriteByte(0); requests.ReadByte() >= 0;) {
            Stream input = Console.OpenStandardInput();
            Console.SetIn(new StreamReader(input, null, false, ConsoleBufferSize));
            Console.SetOut(new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true });
            replies.WriteByte(Succeeds(program) ? (byte)0 : (byte)1);
        }
    }

    static bool Succeeds(byte[] program) {
        Environment.ExitCode = 0;
        var context = new AssemblyLoadContext(null, isCollectible: true);
        try {
            MethodInfo main = context.LoadFromStream(new MemoryStream(program)).EntryPoint;
            object[] words = main.GetParameters().Length == 0 ? null : new object[] { new string[0] };
            return (main.Invoke(null, words) as int? ?? Environment.ExitCode) == 0;
        } catch (Exception) {
            return false;
        } finally {
            context.Unload();
        }
    }
}
}
