import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;

/** Writes the records that harness/records.hpp describes. Its names are written in full, since a student may have a List too. */
final class JudgeRecords {
    private static final int DEEPEST = 64;
    private static final int MOST_ITEMS = 1000000;

    /** The kind of record that an exception would make now. */
    static String outcome = "setup-failed";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private int items;

    static void record(String kind, String name, String message, String trace, Object value) {
        JudgeRecords record = new JudgeRecords();
        for (String text : new String[] {kind, name, message, trace}) {
            record.field('s', text.substring(0, java.lang.Math.min(text.length(), 8000)));
        }
        if (!record.encode(value, 0)) {
            record("too-large", name, "", "", null);
            return;
        }
        try (FileOutputStream file = new FileOutputStream(".judge-result", true)) {
            record.out.writeTo(file);
        } catch (IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    static void recordException(Throwable error) {
        java.util.List<String> names = new java.util.ArrayList<>();
        for (Class<?> kind = error.getClass(); kind != Object.class; kind = kind.getSuperclass()) {
            names.add(kind.getName().replace('$', '.'));
        }
        record(outcome, "", error.toString(), traceOf(error), names);
    }

    /** A failure is that of an assertion. It comes with its line in the class of tests. */
    static void recordFailure(String name, Throwable error, String testClass) {
        int line = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            line = line == 0 && frame.getClassName().startsWith(testClass) ? frame.getLineNumber() : line;
        }
        boolean failed = error instanceof AssertionError;
        String message = failed && error.getMessage() != null ? error.getMessage() : error.toString();
        record(failed ? "failed" : "crashed", name, message, traceOf(error), line);
    }

    /** Also ends the threads that the student left running. In a JVM that is kept for the next test, there are none. */
    static void finish() {
        System.out.flush();
        if (JudgeRecords.class.getClassLoader() == ClassLoader.getSystemClassLoader()) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static String traceOf(Throwable error) {
        StringBuilder text = new StringBuilder("Exception in thread \"main\" ").append(error).append('\n');
        for (StackTraceElement frame : error.getStackTrace()) {
            String place = frame.getClassName();
            if (place.contains("JudgeCall") || place.contains(".reflect.") || text.length() > 4000) {
                break;
            }
            text.append("\tat ").append(frame).append('\n');
        }
        return text.toString();
    }

    private void field(char tag, String text) {
        byte[] data = text.getBytes(StandardCharsets.UTF_8);
        byte[] head = (tag + Integer.toString(data.length) + ':').getBytes(StandardCharsets.UTF_8);
        out.write(head, 0, head.length);
        out.write(data, 0, data.length);
    }

    /** Returns false for a value that is too large. */
    private boolean encode(Object value, int depth) {
        if (depth > DEEPEST || ++items > MOST_ITEMS) {
            return false;
        }
        boolean fits = true;
        if (value == null) {
            field('z', "");
        } else if (value instanceof Boolean || value instanceof Number) {
            field(value instanceof Number ? 'n' : 'b', value.toString());
        } else if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) {
            field('s', value.toString());
        } else if (value instanceof java.util.Optional) {
            fits = encode(((java.util.Optional<?>) value).orElse(null), depth + 1);
        } else if (value.getClass().isArray()) {
            field('l', "");
            for (int at = 0; fits && at < Array.getLength(value); ++at) {
                fits = encode(Array.get(value, at), depth + 1);
            }
            field('e', "");
        } else if (value instanceof java.util.Collection) {
            field(value instanceof java.util.Set ? 'u' : 'l', "");
            for (Object item : (java.util.Collection<?>) value) {
                fits = fits && encode(item, depth + 1);
            }
            field('e', "");
        } else if (value instanceof java.util.Map) {
            field('m', "");
            for (java.util.Map.Entry<?, ?> entry : ((java.util.Map<?, ?>) value).entrySet()) {
                fits = fits && encode(entry.getKey(), depth + 1) && encode(entry.getValue(), depth + 1);
            }
            field('e', "");
        } else {
            field('o', value.getClass().getSimpleName());
        }
        return fits;
    }
}
