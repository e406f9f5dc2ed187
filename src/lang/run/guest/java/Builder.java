package hanoi_shim;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles a program so that its recursive functions report to the Tracer.
 *
 * <p>Its arguments are the name given to --function, the name in the user's call, and then those of
 * javac. Each name is escaped as in a URL, and may be empty.
 */
public final class Builder {
    /** The program is sound, but does not compile once it is rewritten. As in probe_java.c. */
    private static final int STATUS_NOT_REWRITTEN = 9;

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final List<String> options = new ArrayList<>();
    private final List<String> sources = new ArrayList<>();

    public static void main(String[] arguments) throws IOException {
        String wanted = URLDecoder.decode(arguments[0], StandardCharsets.UTF_8);
        String called = URLDecoder.decode(arguments[1], StandardCharsets.UTF_8);
        Builder builder = new Builder();
        for (String word : List.of(arguments).subList(2, arguments.length)) {
            if (word.endsWith(".java")) {
                builder.sources.add(word);
            } else {
                builder.options.add(word);
            }
        }

        List<String> rewritten = builder.rewrite(wanted, called);
        if (rewritten != null && builder.compile(rewritten)) {
            return;
        }

        // The errors that the user sees must be about the text that the user wrote.
        boolean isSound = builder.compile(builder.sources);
        System.exit(isSound ? STATUS_NOT_REWRITTEN : 1);
    }

    private boolean compile(List<String> paths) {
        List<String> command = new ArrayList<>(options);
        command.addAll(paths);
        return compiler.run(null, null, null, command.toArray(new String[0])) == 0;
    }

    /** Returns the paths of the new files, or null if the program has an error. */
    private List<String> rewrite(String wanted, String called) throws IOException {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        StandardJavaFileManager files =
                compiler.getStandardFileManager(diagnostics, null, StandardCharsets.UTF_8);
        Iterable<? extends JavaFileObject> inputs = files.getJavaFileObjectsFromStrings(sources);
        JavacTask task =
                (JavacTask) compiler.getTask(null, files, diagnostics, options, null, inputs);

        Iterable<? extends CompilationUnitTree> units = task.parse();
        if (hasError(diagnostics)) {
            return null;
        }
        task.analyze();
        if (hasError(diagnostics)) {
            return null;
        }

        CallGraph graph = new CallGraph(task, units);
        Rewriter rewriter = new Rewriter(task, graph.chooseTraced(wanted, called));
        List<String> paths = new ArrayList<>();
        for (CompilationUnitTree unit : units) {
            Path path = Path.of("traced", sources.get(paths.size()));
            Files.createDirectories(path.getParent());
            Files.writeString(path, rewriter.rewrite(unit, paths.isEmpty()));
            paths.add(path.toString());
        }
        Files.write(Path.of("classes", Tracer.TABLE_FILE), rewriter.table());
        return paths;
    }

    private static boolean hasError(DiagnosticCollector<JavaFileObject> diagnostics) {
        return diagnostics.getDiagnostics().stream()
                .anyMatch(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR);
    }
}
