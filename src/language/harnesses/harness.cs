// Calls a learner's C# method, as language/function.h describes. In a namespace with its own
// `using`s, the learner's classes cannot hide the library's.
namespace PuriHarness {
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text;

static class Caller {
    static string line;
    static int at;

    static void Require(bool fits) {
        if (!fits) {
            Console.Error.WriteLine("puri: the arguments do not fit the parameters");
            Environment.Exit(1);
        }
    }

    static bool Take(char mark) => line[at] == mark && ++at != 0;

    static IList ReadList(Type itemType) {
        var list = (IList)Activator.CreateInstance(typeof(List<>).MakeGenericType(itemType));
        for (Require(Take('[')); !Take(']'); Take(',')) {
            list.Add(Read(itemType));
        }
        return list;
    }

    // Programmers passes a table as int[,].
    static Array ReadArray(Type itemType, int rank) {
        IList list = ReadList(rank == 1 ? itemType : itemType.MakeArrayType());
        int width = rank == 1 || list.Count == 0 ? 0 : ((Array)list[0]).Length;
        Array array = Array.CreateInstance(itemType, new[] { list.Count, width }[..rank]);
        for (int row = 0; rank == 2 && row < list.Count; row++) {
            Require(((Array)list[row]).Length == width);
            for (int column = 0; column < width; column++) {
                array.SetValue(((Array)list[row]).GetValue(column), row, column);
            }
        }
        if (rank == 1) {
            list.CopyTo(array, 0);
        }
        return array;
    }

    static object Read(Type type) {
        if (type.IsArray || type.IsGenericType) {
            return type.IsArray ? ReadArray(type.GetElementType(), type.GetArrayRank())
                                : ReadList(type.GenericTypeArguments[0]);
        }
        bool isQuoted = Take('"');
        Require(isQuoted == (type == typeof(string) || type == typeof(char)));
        var word = new StringBuilder();
        while (isQuoted ? !Take('"') : line[at] is not (',' or ']')) {
            word.Append(!Take('\\') ? line[at++] : Take('n') ? '\n' : Take('t') ? '\t' : line[at++]);
        }
        return Convert.ChangeType(word.ToString(), type);
    }

    static string Spell(char letter) => letter == '\n'         ? "\\n"
                                        : letter == '\t'       ? "\\t"
                                        : letter < ' '         ? $"\\u{(int)letter:x4}"
                                        : letter is '"' or '\\' ? $"\\{letter}"
                                                               : $"{letter}";

    static string Spell(object value) => value switch {
        null => "null",
        bool truth => truth ? "true" : "false",
        string or char => $"\"{string.Concat(value.ToString().Select(letter => Spell(letter)))}\"",
        Array { Rank: 2 } table => Spell(Enumerable.Range(0, table.GetLength(0)).Select(
            row => Enumerable.Range(0, table.GetLength(1)).Select(at => table.GetValue(row, at)))),
        IEnumerable items => $"[{string.Join(",", items.Cast<object>().Select(Spell))}]",
        _ => value.ToString()
    };

    static void Main() {
        var input = new System.IO.StreamReader(Console.OpenStandardInput());
        string[] lines = input.ReadToEnd().TrimEnd().Split('\n');
        const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic |
                                 BindingFlags.Instance | BindingFlags.Static;
        MethodInfo method = typeof(Caller).Assembly.GetTypes()
            .SelectMany(type => type.GetMethods(Any))
            .Where(each => each.Name == "PURI_FUNCTION" && each.GetParameters().Length == lines.Length)
            .OrderBy(each => !each.IsPublic).FirstOrDefault();
        Require(method != null);
        object[] arguments = new object[lines.Length];
        for (int i = 0; i < lines.Length; i++) {
            (line, at) = (lines[i] + ",", 0);
            try {
                arguments[i] = Read(method.GetParameters()[i].ParameterType);
            } catch (SystemException misfit) when (misfit is not OutOfMemoryException) {
                Require(false);
            }
        }
        object owner = method.IsStatic ? null : Activator.CreateInstance(method.ReflectedType, true);
        object answer = method.Invoke(owner, BindingFlags.DoNotWrapExceptions, null, arguments, null);
        string text = Spell(method.ReturnType == typeof(void) ? arguments[0] : answer);
        var returned = new Microsoft.Win32.SafeHandles.SafeFileHandle((IntPtr)3, false);
        System.IO.RandomAccess.Write(returned, Encoding.UTF8.GetBytes(text + "\n"), 0);
    }
}
}
