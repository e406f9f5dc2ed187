package hanoi_shim;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.StackWalker.StackFrame;
import java.lang.reflect.InvocationTargetException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Runs a program that the Rewriter has changed, and writes the stream of probe/stream.h.
 *
 * <p>Its arguments are the limits on depth and on calls, and then either "main CLASS", or "call"
 * and what the Caller takes.
 */
public final class Tracer {
    static final String TABLE_FILE = "functions.tsv";
    static final Path CLASSES = Path.of("..", "classes");

    private static final StackWalker WALKER = StackWalker.getInstance();
    private static final Map<Integer, Function> FUNCTIONS = new HashMap<>();

    /** Stands for a call that is not reported. */
    private static final Call IGNORED = new Call(null, null, 0);

    private static FileOutputStream stream;
    private static int depthLimit;
    private static int callsLeft;
    private static long printed;
    private static Call innermost;

    /** A library's collection may wrap one of the program's, and run its code as we read it. */
    private static boolean isReadingValues;

    /** A row of the Rewriter's table. */
    private static final class Function {
        final int id;
        final String file;
        final boolean isListed;
        final int firstLine;
        final int lastLine;
        final int family; // -1 unless it is written to be recursive
        final List<String> names; // its own, and then its parameters'
        boolean isDeclared;

        Function(String row) {
            Iterator<String> fields = List.of(row.split("\t")).iterator();
            id = Integer.parseInt(fields.next());
            file = fields.next();
            isListed = Boolean.parseBoolean(fields.next());
            firstLine = Integer.parseInt(fields.next());
            lastLine = Integer.parseInt(fields.next());
            family = Integer.parseInt(fields.next());
            names = new ArrayList<>();
            fields.forEachRemaining(names::add);
        }

        boolean holds(String fileName, int line) {
            return line >= firstLine && line <= lastLine && file.equals(fileName);
        }

        int shown(int line) {
            return isListed ? line : 0;
        }
    }

    /** A call that is running. The program tells it how it is about to end. */
    public static final class Call {
        private final Function function;
        private final Call caller;
        private final int callerLine;
        private final int depth;
        private final Thread thread = Thread.currentThread();

        private int returnLine;
        private boolean hasResult;
        private Object result;
        private Throwable error;
        private Call failedCallee;

        private Call(Function function, Call caller, int callerLine) {
            this.function = function;
            this.caller = caller;
            this.callerLine = callerLine;
            this.depth = caller == null ? 1 : caller.depth + 1;
        }

        public void returns(int line) {
            returnLine = line;
        }

        public void returns(int line, Object value) {
            returnLine = line;
            hasResult = true;
            result = value;
        }

        public void fails(Throwable thrown) {
            error = thrown;
        }
    }

    /** The program's stdout, which counts its bytes. */
    public static class Output extends FileOutputStream {
        public Output(FileDescriptor descriptor) {
            super(descriptor);
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte});
        }

        @Override
        public void write(byte[] bytes) throws IOException {
            write(bytes, 0, bytes.length);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            synchronized (Tracer.class) {
                if (isReadingValues) {
                    return;
                }
                super.write(bytes, offset, length);
                printed += length;
                if (innermost != null) {
                    Function function = innermost.function;
                    send("P", function.shown(runningLine(function, 0)), printed);
                }
            }
        }
    }

    private Tracer() {}

    public static void main(String[] arguments) throws Throwable {
        Iterator<String> words = List.of(arguments).iterator();
        depthLimit = Integer.parseInt(words.next());
        callsLeft = Integer.parseInt(words.next());
        for (String row : Files.readAllLines(CLASSES.resolve(TABLE_FILE))) {
            Function function = new Function(row);
            FUNCTIONS.put(function.id, function);
        }
        stream = new FileOutputStream("/proc/self/fd/3");
        Output output = new Output(FileDescriptor.out);
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));

        try {
            if (words.next().equals("main")) {
                String mainClass = URLDecoder.decode(words.next(), StandardCharsets.UTF_8);
                Launcher.start(Class.forName(mainClass), new String[0]);
            } else {
                Caller.call(words);
            }
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            throw wrapper.getCause();
        }
    }

    // ---- What the program calls ----

    /** The receiver is null where there is none. */
    public static synchronized Call enter(int id, Object receiver, Object[] arguments) {
        if (isReadingValues) {
            return IGNORED;
        }
        if (innermost != null && innermost.thread != Thread.currentThread()) {
            refuse("threads", id);
        }
        if (innermost != null && innermost.depth == depthLimit) {
            stop("S", printed, "deep");
        }
        if (callsLeft == 0) {
            stop("S", printed, "long");
        }

        Function function = FUNCTIONS.get(id);
        declare(function);
        int line = innermost == null ? outerLine(function) : runningLine(innermost.function, 1);
        int shownLine = innermost == null ? line : innermost.function.shown(line);

        List<Object> fields = new ArrayList<>(List.of("C", id, shownLine, printed));
        addValues(fields, receiver, arguments);
        send(fields.toArray());
        callsLeft--;
        innermost = new Call(function, innermost, line);
        return innermost;
    }

    public static synchronized void leave(Call call) {
        if (call == IGNORED) {
            return;
        }

        Function function = call.function;
        innermost = call.caller;
        if (call.error != null) {
            String exception = ValueText.ofException(call.error);
            send("T", function.shown(failingLine(call)), printed, exception);
            call.failedCallee = null;
            if (innermost != null) {
                innermost.failedCallee = call;
            }
            return;
        }

        int line = call.returnLine > 0 ? call.returnLine : function.lastLine;
        List<Object> fields = new ArrayList<>(List.of("R", function.shown(line), printed));
        if (call.hasResult) {
            addValues(fields, null, new Object[] {call.result});
        }
        send(fields.toArray());
    }

    public static void refuse(String word, int id) {
        Function function = FUNCTIONS.get(id);
        stop("X", word, function.names.get(0), function.shown(function.firstLine));
    }

    // ---- Lines ----

    private static boolean isProgram(StackFrame frame) {
        return !frame.getClassName().startsWith("hanoi_shim.");
    }

    /** The line that the function has got to, passing over some of the program's frames; or 0. */
    private static int runningLine(Function function, int framesToSkip) {
        return WALKER.walk(frames -> frames.filter(Tracer::isProgram)
                .skip(framesToSkip)
                .filter(frame -> function.holds(frame.getFileName(), frame.getLineNumber()))
                .findFirst()
                .map(StackFrame::getLineNumber)
                .orElse(0));
    }

    /** The line of the listing from which the function is being called from outside; or 0. */
    private static int outerLine(Function function) {
        return WALKER.walk(frames -> frames.filter(Tracer::isProgram)
                .skip(1)
                .filter(frame -> function.file.equals(frame.getFileName()))
                .findFirst()
                .map(frame -> function.shown(frame.getLineNumber()))
                .orElse(0));
    }

    private static int failingLine(Call call) {
        if (call.failedCallee != null && call.failedCallee.error == call.error) {
            return call.failedCallee.callerLine;
        }
        for (StackTraceElement frame : call.error.getStackTrace()) {
            if (call.function.holds(frame.getFileName(), frame.getLineNumber())) {
                return frame.getLineNumber();
            }
        }
        return 0;
    }

    // ---- The stream ----

    private static void declare(Function function) {
        if (function.isDeclared) {
            return;
        }
        function.isDeclared = true;

        int line = function.shown(function.firstLine);
        List<Object> fields = new ArrayList<>(List.of("F", function.id, line));
        fields.addAll(function.names);
        send(fields.toArray());
        if (function.family >= 0) {
            send("W", function.id, function.family);
        }
    }

    /** Adds the key of the values, and then the text of each. */
    private static void addValues(List<Object> fields, Object receiver, Object[] values) {
        isReadingValues = true;
        try {
            fields.add(ValueKey.of(receiver, values));
            for (Object value : values) {
                fields.add(ValueText.of(value));
            }
        } finally {
            isReadingValues = false;
        }
    }

    /** Nothing is kept back in a buffer, since the program may be killed at any moment. */
    private static void send(Object... fields) {
        StringBuilder line = new StringBuilder();
        for (Object field : fields) {
            String text = field.toString().replace("\\", "\\\\");
            line.append(text.replace("\t", "\\t").replace("\n", "\\n")).append('\t');
        }
        line.setCharAt(line.length() - 1, '\n');

        try {
            stream.write(line.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Sends a last line. An exception would not stop the program, which could catch it. */
    static synchronized void stop(Object... fields) {
        send(fields);
        Runtime.getRuntime().halt(0);
    }
}
