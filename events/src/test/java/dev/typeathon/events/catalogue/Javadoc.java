package dev.typeathon.events.catalogue;

import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.DocTree;
import com.sun.source.doctree.ParamTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** What the records' own comments say, as Markdown, so that a field is explained in one place. */
final class Javadoc {
    private final Map<String, String> said = new HashMap<>();

    Javadoc(Path sources) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
                Stream<Path> java =
                        Files.walk(sources).filter(file -> file.toString().endsWith(".java"))) {
            var task = (JavacTask)
                    compiler.getTask(null, files, null, null, null, files.getJavaFileObjectsFromPaths(java.toList()));
            for (CompilationUnitTree unit : task.parse()) {
                read(unit, DocTrees.instance(task));
            }
        }
    }

    String of(Class<?> record) {
        return said.getOrDefault(record.getCanonicalName(), "");
    }

    String of(Class<?> record, String component) {
        return said.getOrDefault(record.getCanonicalName() + "#" + component, "");
    }

    private void read(CompilationUnitTree unit, DocTrees trees) {
        new TreePathScanner<Void, String>() {
            @Override
            public Void visitClass(ClassTree type, String outer) {
                String name = outer + "." + type.getSimpleName();
                DocCommentTree comment = trees.getDocCommentTree(getCurrentPath());
                if (comment != null) {
                    note(name, comment);
                }
                return super.visitClass(type, name);
            }
        }.scan(unit, String.valueOf(unit.getPackageName()));
    }

    private void note(String name, DocCommentTree comment) {
        said.put(name, markdown(comment.getFullBody()));
        for (DocTree tag : comment.getBlockTags()) {
            if (tag instanceof ParamTree param) {
                said.put(name + "#" + param.getName(), markdown(param.getDescription()));
            }
        }
    }

    private static String markdown(List<? extends DocTree> parts) {
        return parts.stream()
                .map(DocTree::toString)
                .collect(Collectors.joining())
                .replace("<p>", "")
                .replaceAll("\\s+", " ")
                .replaceAll("\\{@(?:code|link) #?([^}]*)}", "`$1`")
                .replace('#', '.')
                .strip();
    }
}
