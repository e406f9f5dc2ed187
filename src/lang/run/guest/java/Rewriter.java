package hanoi_shim;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;

/**
 * Adds calls of the Tracer to the text of the traced functions. Every line keeps its number. A body
 * becomes this, in outline:
 *
 * <pre>
 * Call call = Tracer.enter(ID, this, ARGUMENTS);
 * try { ... { TYPE result = VALUE; call.returns(LINE, result); return result; } ... }
 * catch (Throwable error) { call.fails(error); throw error; }
 * finally { Tracer.leave(call); }
 * </pre>
 *
 * <p>The scan passes down the traced function that a return belongs to, or null.
 */
final class Rewriter extends TreeScanner<Void, Routine> {
    private record Edit(int start, int end, String text) {}

    private final SourcePositions positions;
    private final Map<Tree, Routine> traced;
    private final List<String> table = new ArrayList<>();

    private final List<Edit> edits = new ArrayList<>();
    private CompilationUnitTree unit;
    private boolean isListed;

    Rewriter(JavacTask task, Map<Tree, Routine> traced) {
        this.positions = Trees.instance(task).getSourcePositions();
        this.traced = traced;
    }

    /** Returns the file's new text. It is listed if it is the one that the user is shown. */
    String rewrite(CompilationUnitTree file, boolean isFileListed) throws IOException {
        unit = file;
        isListed = isFileListed;
        edits.clear();
        scan(unit, null);

        // The sort is stable, so edits at one place stay in the order of the scan.
        edits.sort(Comparator.comparingInt(Edit::start));
        CharSequence text = unit.getSourceFile().getCharContent(true);
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits) {
            result.append(text, copied, edit.start()).append(edit.text());
            copied = edit.end();
        }
        return result.append(text, copied, text.length()).toString();
    }

    /** A row for each function that has been rewritten, as Tracer.Function reads it. */
    List<String> table() {
        return table;
    }

    static boolean callsOtherConstructor(Tree tree) {
        return tree instanceof ExpressionStatementTree statement
                && statement.getExpression() instanceof MethodInvocationTree call
                && call.getMethodSelect().toString().matches("(?s)this|(.*\\.)?super");
    }

    @Override
    public Void visitMethod(MethodTree tree, Routine outer) {
        Routine routine = traced.get(tree);
        if (routine == null || !isInText(tree)) {
            return super.visitMethod(tree, null);
        }

        BlockTree body = tree.getBody();
        int opening = start(body) + 1;
        for (StatementTree statement : body.getStatements()) {
            if (callsOtherConstructor(statement) && isInText(statement)) {
                opening = end(statement);
            }
        }

        boolean isConstructor = tree.getReturnType() == null;
        boolean hasReceiver =
                !isConstructor && !routine.method.getModifiers().contains(Modifier.STATIC);
        int firstLine = lineAt(isConstructor ? start(body) : start(tree.getReturnType()));
        insert(opening, enter(routine, firstLine, hasReceiver, tree.getParameters()));
        scan(body, routine);
        insert(end(body) - 1, leave(routine));
        return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree tree, Routine outer) {
        Routine routine = traced.get(tree);
        if (routine == null) {
            return super.visitLambdaExpression(tree, null);
        }

        Tree body = tree.getBody();
        boolean isBlock = body instanceof BlockTree;
        boolean isResult = !isBlock && !resultType(routine).equals("void");

        insert(start(body), "{" + enter(routine, lineAt(start(tree)), false, tree.getParameters()));
        if (isResult) {
            insert(start(body), beforeResult(routine));
        }
        scan(body, routine);
        if (!isBlock) {
            insert(end(body), ";");
        }
        if (isResult) {
            insert(end(body), afterResult(routine, body));
        }
        insert(end(body), leave(routine) + "}");
        return null;
    }

    @Override
    public Void visitReturn(ReturnTree tree, Routine routine) {
        if (routine == null) {
            return super.visitReturn(tree, null);
        }

        if (tree.getExpression() == null) {
            insert(start(tree), "{ $call" + routine.id + ".returns(" + lineAt(start(tree)) + "); ");
            insert(end(tree), " }");
        } else {
            int keywordEnd = start(tree) + "return".length();
            edits.add(new Edit(start(tree), keywordEnd, beforeResult(routine)));
            scan(tree.getExpression(), routine);
            insert(end(tree), afterResult(routine, tree));
        }
        return null;
    }

    /** What is printed without System.out must be counted too. */
    @Override
    public Void visitNewClass(NewClassTree tree, Routine routine) {
        Tree type = tree.getIdentifier();
        if (type.toString().matches("(java\\.io\\.)?FileOutputStream")
                && tree.getArguments().toString().matches("(java\\.io\\.)?FileDescriptor\\.out")) {
            edits.add(new Edit(start(type), end(type), "hanoi_shim.Tracer.Output"));
        }
        return super.visitNewClass(tree, routine);
    }

    // ---- The text that is added ----

    private String enter(Routine routine, int firstLine, boolean hasReceiver,
            List<? extends VariableTree> parameters) {
        List<String> names = new ArrayList<>();
        boolean receiverVaries =
                routine.family.stream().anyMatch(one -> one.calleesOnOthers.contains(routine));
        if (hasReceiver && receiverVaries) {
            names.add("this");
        }
        for (VariableTree parameter : parameters) {
            if (parameter.getName().length() > 0) { // _ has no name
                names.add(parameter.getName().toString());
            }
        }
        declare(routine, firstLine, names);

        // Nothing can go before this(...), so calls made there would seem to come before this one.
        String refusal = "";
        if (!Collections.disjoint(routine.earlyCallees, routine.family)) {
            refusal = " hanoi_shim.Tracer.refuse(\"constructor\", " + routine.id + ");";
        }
        String receiver = hasReceiver ? "this" : "null";
        return refusal + " hanoi_shim.Tracer.Call $call" + routine.id
                + " = hanoi_shim.Tracer.enter(" + routine.id + ", " + receiver
                + ", new java.lang.Object[] {" + String.join(", ", names) + "}); try { ";
    }

    private static String leave(Routine routine) {
        return (" } catch (java.lang.Throwable $error#) { $call#.fails($error#); throw $error#; }"
                        + " finally { hanoi_shim.Tracer.leave($call#); } ")
                .replace("#", Integer.toString(routine.id));
    }

    /** A variable of the function's own type converts the value just as return does. */
    private static String beforeResult(Routine routine) {
        return "{ " + resultType(routine) + " $result" + routine.id + " = ";
    }

    private String afterResult(Routine routine, Tree place) {
        return (" $call#.returns(" + lineAt(start(place)) + ", $result#); return $result#; }")
                .replace("#", Integer.toString(routine.id));
    }

    private static String resultType(Routine routine) {
        if (routine.tree instanceof MethodTree method) {
            return method.getReturnType().toString();
        }
        return String.valueOf(routine.resultType);
    }

    private void declare(Routine routine, int firstLine, List<String> parameters) {
        boolean sharesName = traced.values().stream()
                .filter(other -> other.name.equals(routine.name))
                .anyMatch(other -> !other.className.equals(routine.className));
        int family = -1;
        if (routine.reach(false).contains(routine)) {
            family = routine.family.stream().mapToInt(member -> member.id).min().orElseThrow();
        }

        List<String> row = new ArrayList<>();
        row.add(Integer.toString(routine.id));
        row.add(Path.of(unit.getSourceFile().getName()).getFileName().toString());
        row.add(Boolean.toString(isListed));
        row.add(Integer.toString(firstLine));
        row.add(Integer.toString(lineAt(end(routine.tree) - 1)));
        row.add(Integer.toString(family));
        row.add(sharesName ? routine.className + "." + routine.name : routine.name);
        row.addAll(parameters);
        table.add(String.join("\t", row));
    }

    // ---- Places in the text ----

    private void insert(int place, String text) {
        edits.add(new Edit(place, place, text));
    }

    /** The compiler adds trees of its own, such as a default constructor. */
    private boolean isInText(Tree tree) {
        return end(tree) != Diagnostic.NOPOS && end(tree) > start(tree);
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    private int lineAt(int place) {
        return (int) unit.getLineMap().getLineNumber(place);
    }
}
