package hanoi_shim;

import com.sun.source.tree.Tree;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;

/** A node of the CallGraph: a method, a constructor, a lambda or a method reference. */
final class Routine {
    final int id;
    final Tree tree;
    final String className;

    /** A lambda has the name of the variable that it is stored in. */
    String name = "lambda";

    /** It is a method, a constructor, or a lambda that is the whole value of a variable. */
    boolean isNamed;

    /** Its own; for a lambda or a reference, the method of the interface that it stands for. */
    ExecutableElement method;

    /** Of a lambda. */
    TypeMirror resultType;

    /** Those that its text calls. */
    final Set<Routine> callees = new HashSet<>();

    /** Those, and all that it might reach through a library or a variable that holds a function. */
    final Set<Routine> possibleCallees = new HashSet<>();

    /** Those that it calls on an object other than its own. */
    final Set<Routine> calleesOnOthers = new HashSet<>();

    /** Those that a constructor calls before its body starts. */
    final Set<Routine> earlyCallees = new HashSet<>();

    /** Those that may be in one recursion with it. It is among them only if it may recur. */
    final Set<Routine> family = new HashSet<>();

    Routine(int id, Tree tree, String className) {
        this.id = id;
        this.tree = tree;
        this.className = className;
    }

    boolean isMethod() {
        return tree.getKind() == Tree.Kind.METHOD;
    }

    /** The name may begin with the class's, as Tree.height does. */
    boolean answersTo(String wanted) {
        return ("." + className + "." + name).endsWith("." + wanted);
    }

    /** All that its calls lead to, in one step or more. */
    Set<Routine> reach(boolean takesPossibleCalls) {
        Set<Routine> reached = new HashSet<>();
        Deque<Routine> waiting = new ArrayDeque<>();
        waiting.add(this);
        while (!waiting.isEmpty()) {
            Routine caller = waiting.remove();
            for (Routine callee : takesPossibleCalls ? caller.possibleCallees : caller.callees) {
                if (reached.add(callee)) {
                    waiting.add(callee);
                }
            }
        }
        return reached;
    }
}
