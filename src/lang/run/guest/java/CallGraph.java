package hanoi_shim;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/**
 * Finds the functions that may recur, so that the others run at full speed and use none of the
 * limit on calls. To take too many does no harm, since the run decides which are shown.
 */
final class CallGraph {
    private final Trees trees;
    private final Elements elements;
    private final Types types;

    private final Map<Tree, Routine> routines = new LinkedHashMap<>();

    /** The methods that a library can call by itself, such as toString and run. */
    private final List<Routine> callbacks = new ArrayList<>();

    CallGraph(JavacTask task, Iterable<? extends CompilationUnitTree> units) {
        trees = Trees.instance(task);
        elements = task.getElements();
        types = task.getTypes();

        for (CompilationUnitTree unit : units) {
            new RoutineFinder().scan(unit, "");
        }
        for (CompilationUnitTree unit : units) {
            new CallFinder().scan(unit, null);
        }
        findFamilies();
    }

    /** The names are those given to --function and in the user's call. Either may be empty. */
    Map<Tree, Routine> chooseTraced(String wanted, String called) {
        Map<Tree, Routine> traced = new HashMap<>();
        for (Routine routine : routines.values()) {
            boolean isAskedFor = routine.answersTo(wanted.isEmpty() ? called : wanted);
            boolean mayRecur = routine.family.stream()
                    .anyMatch(member -> wanted.isEmpty() || member.answersTo(wanted));
            if ((isAskedFor || mayRecur) && standsAlone(routine)) {
                traced.put(routine.tree, routine);
            }
        }
        return traced;
    }

    /** The lambda in children.forEach(child -> walk(child)) is only a part of walk. */
    private static boolean standsAlone(Routine routine) {
        if (routine.tree instanceof MemberReferenceTree) {
            return false;
        }
        return routine.isNamed || routine.family.stream().noneMatch(member -> member.isNamed);
    }

    private void findFamilies() {
        Map<Routine, Set<Routine>> reaches = new HashMap<>();
        for (Routine routine : routines.values()) {
            reaches.put(routine, routine.reach(true));
        }
        for (Routine routine : routines.values()) {
            for (Routine other : reaches.get(routine)) {
                if (reaches.get(other).contains(routine)) {
                    routine.family.add(other);
                }
            }
        }
    }

    private boolean overrides(ExecutableElement method, ExecutableElement other) {
        return elements.overrides(method, other, (TypeElement) method.getEnclosingElement());
    }

    private boolean isInLibrary(Element element) {
        return !elements.getModuleOf(element).isUnnamed();
    }

    // ---- The nodes ----

    /** Passes down the name of the class that it is in. */
    private final class RoutineFinder extends TreePathScanner<Void, String> {
        @Override
        public Void visitClass(ClassTree tree, String className) {
            String name = tree.getSimpleName().toString();
            return super.visitClass(tree, name.isEmpty() ? className : name);
        }

        @Override
        public Void visitMethod(MethodTree tree, String className) {
            if (tree.getBody() == null) {
                return null;
            }

            Routine routine = add(tree, className);
            routine.method = (ExecutableElement) trees.getElement(getCurrentPath());
            routine.isNamed = true;
            routine.name = tree.getReturnType() == null ? className : tree.getName().toString();
            if (overridesLibrary(routine.method, routine.method.getEnclosingElement().asType())) {
                callbacks.add(routine);
            }
            return super.visitMethod(tree, className);
        }

        @Override
        public Void visitLambdaExpression(LambdaExpressionTree tree, String className) {
            Routine routine = add(tree, className);
            findInterfaceMethod(routine, trees.getTypeMirror(getCurrentPath()));

            TreePath holder = getCurrentPath().getParentPath();
            routine.isNamed = nameStoredIn(holder.getLeaf()) != null;
            while (holder.getLeaf() instanceof MethodInvocationTree) {
                holder = holder.getParentPath();
            }
            if (nameStoredIn(holder.getLeaf()) != null) {
                routine.name = nameStoredIn(holder.getLeaf());
            }
            return super.visitLambdaExpression(tree, className);
        }

        @Override
        public Void visitMemberReference(MemberReferenceTree tree, String className) {
            findInterfaceMethod(add(tree, className), trees.getTypeMirror(getCurrentPath()));
            return super.visitMemberReference(tree, className);
        }

        private Routine add(Tree tree, String className) {
            Routine routine = new Routine(routines.size(), tree, className);
            routines.put(tree, routine);
            return routine;
        }
    }

    /** The name of the variable that the tree stores a value in, as f in this.f[0] = x; or null. */
    private static String nameStoredIn(Tree tree) {
        if (tree instanceof VariableTree variable) {
            return variable.getName().toString();
        }
        if (tree instanceof AssignmentTree assignment) {
            return assignment.getVariable().toString().replaceAll("(?s)\\[.*]|^[^\\[]*\\.", "");
        }
        return null;
    }

    private boolean overridesLibrary(ExecutableElement method, TypeMirror type) {
        for (TypeMirror parent : types.directSupertypes(type)) {
            Element parentClass = types.asElement(parent);
            boolean isHere = isInLibrary(parentClass)
                    && ElementFilter.methodsIn(parentClass.getEnclosedElements()).stream()
                            .anyMatch(other -> overrides(method, other));
            if (isHere || overridesLibrary(method, parent)) {
                return true;
            }
        }
        return false;
    }

    private void findInterfaceMethod(Routine routine, TypeMirror type) {
        if (type.getKind() != TypeKind.DECLARED) {
            type = types.erasure(type);
        }

        TypeElement face = (TypeElement) types.asElement(type);
        for (ExecutableElement method : ElementFilter.methodsIn(elements.getAllMembers(face))) {
            // Comparator declares equals again, but no lambda stands for that.
            boolean isEquals = method.getSimpleName().contentEquals("equals");
            if (method.getModifiers().contains(Modifier.ABSTRACT) && !isEquals) {
                routine.method = method;
                TypeMirror member = types.asMemberOf((DeclaredType) type, method);
                routine.resultType = ((ExecutableType) member).getReturnType();
            }
        }
    }

    // ---- The edges ----

    private final class CallFinder extends TreePathScanner<Void, Void> {
        @Override
        public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
            ExpressionTree receiver = null;
            if (tree.getMethodSelect() instanceof MemberSelectTree select) {
                receiver = select.getExpression();
            }

            ExecutableElement target = addCall(receiver);
            if (target != null && isInLibrary(target)) {
                handOver(receiver);
                tree.getArguments().forEach(this::handOver);
            }
            return super.visitMethodInvocation(tree, unused);
        }

        @Override
        public Void visitMemberReference(MemberReferenceTree tree, Void unused) {
            link(getCurrentPath().getParentPath(), routines.get(tree), true);
            addCall(tree.getQualifierExpression());
            handOver(tree.getQualifierExpression());
            return super.visitMemberReference(tree, unused);
        }

        @Override
        public Void visitLambdaExpression(LambdaExpressionTree tree, Void unused) {
            link(getCurrentPath().getParentPath(), routines.get(tree), true);
            return super.visitLambdaExpression(tree, unused);
        }

        @Override
        public Void visitNewClass(NewClassTree tree, Void unused) {
            addCall(null);
            linkCallbacks(trees.getTypeMirror(getCurrentPath()));
            return super.visitNewClass(tree, unused);
        }

        @Override
        public Void visitBinary(BinaryTree tree, Void unused) {
            if (tree.getKind() == Tree.Kind.PLUS) {
                handOver(tree.getLeftOperand());
                handOver(tree.getRightOperand());
            }
            return super.visitBinary(tree, unused);
        }

        @Override
        public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
            handOver(tree.getExpression());
            return super.visitCompoundAssignment(tree, unused);
        }

        @Override
        public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
            handOver(tree.getExpression());
            return super.visitEnhancedForLoop(tree, unused);
        }

        /** Links to all that the current tree may call, and returns the one that it names. */
        private ExecutableElement addCall(ExpressionTree receiver) {
            if (!(trees.getElement(getCurrentPath()) instanceof ExecutableElement target)) {
                return null;
            }

            String receiverText = receiver == null ? "this" : receiver.toString();
            boolean isVirtual = !receiverText.matches("(.*\\.)?super");
            boolean isOnOther = isVirtual && !receiverText.equals("this");
            for (Routine callee : routines.values()) {
                if (callee.method == null) {
                    continue;
                }
                if (callee.method.equals(target) || isVirtual && overrides(callee.method, target)) {
                    link(getCurrentPath(), callee, callee.isMethod());
                    if (isOnOther) {
                        noteOtherReceiver(callee);
                    }
                }
            }
            return target;
        }

        /** A library, a loop or the + of strings is given this value, and may call its methods. */
        private void handOver(ExpressionTree value) {
            if (value != null) {
                linkCallbacks(trees.getTypeMirror(new TreePath(getCurrentPath(), value)));
            }
        }

        private void noteOtherReceiver(Routine callee) {
            for (Routine caller : callersAt(getCurrentPath())) {
                caller.calleesOnOthers.add(callee);
            }
        }

        private void linkCallbacks(TypeMirror type) {
            for (Routine callback : callbacks) {
                if (mayHold(type, types.erasure(callback.method.getEnclosingElement().asType()))) {
                    link(getCurrentPath(), callback, false);
                    noteOtherReceiver(callback);
                }
            }
        }
    }

    private boolean mayHold(TypeMirror holder, TypeMirror held) {
        if (holder == null) {
            return false;
        }
        if (holder instanceof ArrayType array) {
            return mayHold(array.getComponentType(), held);
        }
        if (holder.getKind() != TypeKind.DECLARED) {
            return holder.getKind() == TypeKind.TYPEVAR || holder.getKind() == TypeKind.WILDCARD;
        }

        TypeMirror erased = types.erasure(holder);
        if (types.isSubtype(erased, held) || types.isSubtype(held, erased)) {
            return true;
        }
        return ((DeclaredType) holder).getTypeArguments().stream()
                .anyMatch(one -> mayHold(one, held));
    }

    private void link(TreePath place, Routine callee, boolean isCertain) {
        for (Routine caller : callersAt(place)) {
            caller.possibleCallees.add(callee);
            if (isCertain) {
                caller.callees.add(callee);
            }
            if (isCertain && callee.isMethod() && isBeforeBody(place, caller)) {
                caller.earlyCallees.add(callee);
            }
        }
    }

    /** The routine that holds this place. Each constructor works out a field's first value. */
    private List<Routine> callersAt(TreePath place) {
        for (TreePath path = place; path.getParentPath() != null; path = path.getParentPath()) {
            if (routines.containsKey(path.getLeaf())) {
                return List.of(routines.get(path.getLeaf()));
            }
            if (path.getParentPath().getLeaf() instanceof ClassTree type) {
                Element member = trees.getElement(path);
                if (member == null || member.getModifiers().contains(Modifier.STATIC)) {
                    break;
                }
                return type.getMembers().stream()
                        .map(routines::get)
                        .filter(one -> one != null)
                        .filter(one -> one.method.getKind() == ElementKind.CONSTRUCTOR)
                        .toList();
            }
        }
        return List.of();
    }

    /** Whether the place is in a constructor's this(...) or super(...), or in a field. */
    private static boolean isBeforeBody(TreePath place, Routine caller) {
        for (Tree tree : place) {
            if (tree == caller.tree) {
                return false;
            }
            if (Rewriter.callsOtherConstructor(tree)) {
                return true;
            }
        }
        return true;
    }
}
