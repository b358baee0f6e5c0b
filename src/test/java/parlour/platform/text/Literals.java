package parlour.platform.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * The string literals of the service's source, as the compiler reads them.
 *
 * @param namesInAnnotations the constants that some annotation uses
 */
record Literals(List<Literal> all, Set<String> namesInAnnotations) {

    /** @param within the syntax around it, innermost first */
    record Literal(String file, String text, List<Tree> within) {
        @Override
        public String toString() {
            return file + ": " + text;
        }
    }

    static Literals of(Path root) {
        var found = new Literals(new ArrayList<>(), new HashSet<>());
        var compiler = ToolProvider.getSystemJavaCompiler();
        try (var files = compiler.getStandardFileManager(null, null, UTF_8);
                Stream<Path> paths = Files.walk(root)) {
            var sources = files.getJavaFileObjectsFromPaths(
                    paths.filter(path -> path.toString().endsWith(".java")).toList());
            for (CompilationUnitTree unit :
                    ((JavacTask) compiler.getTask(null, files, null, null, null, sources)).parse()) {
                found.scan(
                        root.toAbsolutePath()
                                .relativize(Path.of(unit.getSourceFile().toUri()))
                                .toString()
                                .replace('\\', '/'),
                        unit);
            }
            return found;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void scan(String file, CompilationUnitTree unit) {
        new TreePathScanner<Void, Void>() {
            @Override
            public Void visitLiteral(LiteralTree literal, Void unused) {
                if (literal.getValue() instanceof String text) {
                    all.add(new Literal(file, text, around(getCurrentPath())));
                }
                return null;
            }

            @Override
            public Void visitIdentifier(IdentifierTree name, Void unused) {
                note(name.getName());
                return null;
            }

            @Override
            public Void visitMemberSelect(MemberSelectTree member, Void unused) {
                note(member.getIdentifier());
                return super.visitMemberSelect(member, null);
            }

            private void note(CharSequence name) {
                if (around(getCurrentPath()).stream().anyMatch(AnnotationTree.class::isInstance)) {
                    namesInAnnotations.add(name.toString());
                }
            }
        }.scan(unit, null);
    }

    private static List<Tree> around(TreePath path) {
        List<Tree> trees = new ArrayList<>();
        path.getParentPath().forEach(trees::add);
        return trees;
    }
}
