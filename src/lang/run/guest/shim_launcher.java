package hanoi_shim;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Runs a user's Java program: Launcher CLASS [ARGUMENT]. notes.h says how it reports a failure. */
public final class Launcher {
    private static final String NOTE_MARK = "\036hanoi";
    private static final String NO_INPUT_MARK = "\036no input\036";

    /** Gives one line at a time, as a keyboard does, so that several Scanners can share it. */
    private static final class Keyboard extends ByteArrayInputStream {
        boolean hasRunDry;

        Keyboard(byte[] typed) {
            super(typed);
        }

        @Override
        public int read(byte[] into, int offset, int wanted) {
            if (pos == count && !hasRunDry) {
                hasRunDry = true;
                System.out.print(NO_INPUT_MARK);
            }
            int length = 1;
            while (pos + length < count && buf[pos + length - 1] != '\n') {
                length++;
            }
            return super.read(into, offset, Math.min(length, wanted));
        }

        @Override
        public int available() {
            return 0;
        }
    }

    /** Takes the place of Thread.sleep. */
    public static void sleep(long time, int... nanoseconds) throws InterruptedException {}

    public static void main(String[] arguments) throws Exception {
        Keyboard keyboard = new Keyboard(System.in.readAllBytes());
        System.setIn(keyboard);
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8"));
        try {
            start(Class.forName(arguments[0]), Arrays.copyOfRange(arguments, 1, arguments.length));
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            report(wrapper.getCause(), keyboard);
        } catch (NoSuchMethodException | Error error) {
            report(error, keyboard);
        }
    }

    /** Since Java 25, main need not be public or static, nor take arguments. */
    static void start(Class<?> type, String[] arguments) throws Exception {
        Method main;
        Object[] values = {arguments};
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            main = type.getDeclaredMethod("main");
            values = new Object[0];
        }

        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, values);
    }

    private static void report(Throwable error, Keyboard keyboard) {
        String word = classify(error, keyboard);

        // A full stack ends anywhere. The call that filled it is further up.
        StackTraceElement[] frames = error.getStackTrace();
        String place = "";
        for (int i = word.equals("deep") ? frames.length / 2 : 0; i < frames.length; i++) {
            boolean isOurs = frames[i].getClassName().startsWith("hanoi_shim.");
            if (frames[i].getModuleName() == null && !isOurs) {
                place = frames[i].getFileName() + ":" + frames[i].getLineNumber();
                break;
            }
        }

        System.out.flush();
        System.err.println();
        System.err.println(String.join("\t", NOTE_MARK, word, place, error.toString()));
        Runtime.getRuntime().halt(1);
    }

    private static String classify(Throwable error, Keyboard keyboard) {
        if (error instanceof StackOverflowError) {
            return "deep";
        }
        if (error instanceof OutOfMemoryError) {
            return "memory";
        }
        if (error instanceof NullPointerException && keyboard.hasRunDry) {
            return "input";
        }
        if (error instanceof java.util.NoSuchElementException) {
            String thrower = error.getStackTrace()[0].getClassName();
            return thrower.matches(".*(Scanner|Tokenizer)") ? "input" : "crash";
        }
        return "crash";
    }
}
