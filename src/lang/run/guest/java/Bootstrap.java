import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Compiles the probe, and then hands its own arguments to the Builder. Java runs this file from its
 * source, so the whole build shares one JVM and starts the compiler only once.
 */
final class Bootstrap {
    private static final String[] OPTIONS = {
        "-proc:none", "-nowarn", "-XDstringConcat=inline", "-d", "classes",
    };

    public static void main(String[] arguments) throws Exception {
        Stream<String> files = Stream.of(Path.of("shims").toFile().list())
                .filter(name -> !name.equals("Bootstrap.java"))
                .map(name -> "shims/" + name);
        String[] command = Stream.concat(Stream.of(OPTIONS), files).toArray(String[]::new);
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, command) != 0) {
            System.exit(1);
        }

        URL[] folders = {Path.of("classes").toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(folders)) {
            loader.loadClass("hanoi_shim.Builder")
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) arguments);
        }
    }
}
