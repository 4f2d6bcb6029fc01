import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collections;

/**
 * Runs one program's tests in turn, each with its classes loaded anew. The argument is the folder that has them.
 * sandbox/runtime_calls.hpp describes how the tests come, and languages/warm_java.hpp which programs may run so.
 */
public final class JudgeWarm extends ClassLoader {
    private static final int FAILED = 1 << 8;
    private static String folder;

    /** Java does not flush at its end, so the program's last bytes may never be written. */
    private static final class Buffer extends BufferedOutputStream {
        Buffer(FileOutputStream file) {
            super(file);
        }

        boolean isEmpty() {
            return count == 0;
        }
    }

    private JudgeWarm() {
        super(getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            byte[] bytes = read(folder + "/" + name.replace('.', '/') + ".class");
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException error) {
            throw new ClassNotFoundException(name);
        }
    }

    public static void main(String[] arguments) throws IOException {
        folder = arguments[0];
        System.setProperty("java.class.path", folder);
        for (int status = 0; ; status = runTest()) {
            tell("/judge/ended " + status + " 0 0");
            tell("/judge/next");
        }
    }

    private static void tell(String words) throws IOException {
        Files.setPosixFilePermissions(Paths.get(words), Collections.emptySet());
    }

    private static byte[] read(String path) throws IOException {
        try (InputStream file = new FileInputStream(path)) {
            byte[] bytes = new byte[file.available()];
            new java.io.DataInputStream(file).readFully(bytes);
            return bytes;
        }
    }

    /** The streams are opened anew, since a program may close them. */
    private static int runTest() throws IOException {
        String[] words = new String(read("/proc/self/fd/200"), "UTF-8").split("\0", -1);
        try (FileInputStream input = new FileInputStream("/dev/stdin");
             FileOutputStream output = new FileOutputStream("/dev/stdout");
             FileOutputStream errors = new FileOutputStream("/dev/stderr")) {
            Buffer out = new Buffer(output);
            Buffer err = new Buffer(errors);
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(out, true));
            System.setErr(new PrintStream(err, true));
            return returns(words[0], Arrays.copyOfRange(words, 1, words.length - 1)) && out.isEmpty() && err.isEmpty() ? 0 : FAILED;
        }
    }

    private static boolean returns(String mainClass, String[] arguments) {
        try {
            Method main = Class.forName(mainClass, false, new JudgeWarm()).getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) {
                return false;
            }
            Class.forName(mainClass, true, main.getDeclaringClass().getClassLoader());
            main.setAccessible(true);
            main.invoke(null, (Object) arguments);
            return true;
        } catch (ReflectiveOperationException | LinkageError error) {
            return false;
        }
    }
}
