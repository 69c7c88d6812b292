// Runs a Java program once for each request, with a fresh class loader, so that its static fields
// start anew. linux/worker_pool.h has the protocol. In a package, the learner's classes cannot hide
// the library's from it. It keeps to Java 8.
//
// Usage: puri_warm.WarmServer MAIN_CLASS
package puri_warm;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

public final class WarmServer {
    private static final int DECLINED = 75, RUNNING = -1;
    // Calls that change the whole JVM, see into it, or wait for its end.
    private static final Pattern PRYING = Pattern.compile(String.join(
        "|", "java/lang/Runtime\\.(?!getRuntime|exit|halt|gc)",
        "java/lang/System\\.(set(?!In|Out|Err)|clearProperty|getProperties|load|identityHashCode)",
        "java/lang/Thread\\.(?!<init>|start|join|sleep)",
        "java/lang/(ThreadGroup|ClassLoader|StackWalker)",
        "java/lang/(?!invoke/(Lambda|StringConcat)|runtime/)\\w+/", "java/util/(logging|prefs)/",
        "java/(?!awt|io|lang|math|nio|text|util)", "(javax|sun|jdk|com/sun)/",
        ".*\\.(setDefault\\w*|intern|currentThread|getStackTrace|deleteOnExit)$"));

    private static final FileOutputStream OUTPUT = new FileOutputStream(FileDescriptor.out) {
        @Override
        public void close() {
        }
    };

    private static long lengthAtExit; // of the output
    private static boolean hasFailed;

    // Stands in for System.exit. The error only unwinds: whatever is printed after this, as by a
    // finally block, is cut off later.
    public static void exit(int status) throws IOException {
        end(status != 0);
        throw new Error();
    }

    private static synchronized void end(boolean isFailure) throws IOException {
        if (lengthAtExit == RUNNING) {
            hasFailed = isFailure;
            lengthAtExit = OUTPUT.getChannel().size();
        }
    }

    public static void main(String[] words) throws Exception {
        InputStream input = new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() {
            }
        };
        try (InputStream requests = new FileInputStream("/dev/fd/4");
             OutputStream replies = new FileOutputStream("/dev/fd/5")) {
            for (replies.write(0); requests.read() >= 0; replies.write(hasFailed ? 1 : 0)) {
                lengthAtExit = RUNNING;
                System.setIn(new BufferedInputStream(input));
                Buffer buffer = new Buffer();
                System.setOut(new PrintStream(buffer, true));
                run(words[0]);
                // The real System.out is not flushed at the end either, but its size varies.
                if (!awaitOtherThreads() || !buffer.isEmpty()) {
                    decline();
                }
                if (!FileDescriptor.in.valid() || !FileDescriptor.out.valid()) {
                    Runtime.getRuntime().halt(lengthAtExit == RUNNING ? 0 : DECLINED);
                }
                end(false);
                OUTPUT.getChannel().truncate(lengthAtExit);
            }
        }
    }

    private static void decline() {
        Runtime.getRuntime().halt(DECLINED);
    }

    private static void run(String mainClass) throws IOException {
        try {
            Method main = new FreshLoader().loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (Throwable failure) {
            end(true);
        }
    }

    // False if a thread is left that only the end of the JVM would stop.
    private static boolean awaitOtherThreads() throws InterruptedException {
        Thread[] threads = new Thread[2];
        while (Thread.enumerate(threads) > 1) {
            Thread other = threads[threads[0] == Thread.currentThread() ? 1 : 0];
            if (other.isDaemon()) {
                return false;
            }
            other.join();
        }
        return true;
    }

    private static final class Buffer extends BufferedOutputStream {
        Buffer() {
            super(OUTPUT);
        }

        boolean isEmpty() {
            return count == 0;
        }
    }

    private static final class FreshLoader extends ClassLoader {
        // Null for a class that is not the program's.
        private static final Map<String, byte[]> CLASSES = new HashMap<>();

        @Override
        protected Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
            synchronized (CLASSES) {
                if (!CLASSES.containsKey(name)) {
                    CLASSES.put(name, read(name));
                }
                byte[] code = CLASSES.get(name);
                if (code == null) {
                    return getParent().loadClass(name);
                }
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, code, 0, code.length);
            }
        }

        private byte[] read(String name) throws ClassNotFoundException {
            if (name.startsWith("java.") || name.startsWith("puri_warm.")) {
                return null;
            }
            String path = name.replace('.', '/') + ".class";
            try (InputStream file = getParent().getResourceAsStream(path)) {
                if (file == null || getParent().getParent().getResource(path) != null) {
                    return null;
                }
                ByteArrayOutputStream code = new ByteArrayOutputStream();
                byte[] piece = new byte[1 << 13];
                for (int length; (length = file.read(piece)) >= 0;) {
                    code.write(piece, 0, length);
                }
                ConstantPool pool = new ConstantPool(code.toByteArray());
                if (!name.startsWith("kotlin.") && !name.startsWith("puri_harness.") &&
                    pool.pries()) {
                    decline();
                }
                return pool.withOwnExit();
            } catch (IOException failure) {
                throw new ClassNotFoundException(name, failure);
            }
        }
    }

    // Section 4.4 of the JVM specification. A security manager could catch System.exit too, but
    // Java 24 has none.
    private static final class ConstantPool {
        private static final int COUNT_AT = 8, TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7;
        private static final int METHOD = 10;
        // By tag: the bytes that follow it.
        private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                            4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

        private final ByteBuffer code;
        private final int[] starts; // of each entry; 0 for a number that has none
        private int end = COUNT_AT + 2;

        ConstantPool(byte[] bytes) {
            code = ByteBuffer.wrap(bytes);
            starts = new int[code.getChar(COUNT_AT)];
            for (int i = 1; i < starts.length; i++) {
                int tag = bytes[end];
                starts[i] = end;
                end += 1 + SIZES[tag] + (tag == TEXT ? code.getChar(end + 1) : 0);
                i += tag == LONG || tag == DOUBLE ? 1 : 0;
            }
        }

        // The name of the class, or of the name and type, whose number stands at this place.
        private String nameAt(int place) {
            int text = starts[code.getChar(starts[code.getChar(place)] + 1)];
            return new String(code.array(), text + 3, code.getChar(text + 1),
                              StandardCharsets.ISO_8859_1);
        }

        // As "java/lang/System.exit"; empty for an entry that is no method.
        private String methodAt(int start) {
            boolean isMethod = start != 0 && code.get(start) == METHOD;
            return isMethod ? nameAt(start + 1) + "." + nameAt(start + 3) : "";
        }

        boolean pries() {
            for (int start : starts) {
                if (PRYING.matcher(methodAt(start)).lookingAt()) {
                    return true;
                }
            }
            return false;
        }

        // Appends WarmServer as a class, and makes System.exit a method of it.
        byte[] withOwnExit() throws IOException {
            for (int start : starts) {
                if (methodAt(start).equals("java/lang/System.exit")) {
                    code.putChar(start + 1, (char)(starts.length + 1));
                }
            }
            code.putChar(COUNT_AT, (char)(starts.length + 2));
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(bytes);
            out.write(code.array(), 0, end);
            out.writeByte(TEXT);
            out.writeUTF("puri_warm/WarmServer");
            out.writeByte(CLASS);
            out.writeShort(starts.length);
            out.write(code.array(), end, code.capacity() - end);
            return bytes.toByteArray();
        }
    }
}
