package dev.typeathon.ui.assets;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** Reads static files from the class path, whether that is a jar or folders. */
final class ClassPathFiles {
    static final String PUBLIC = "META-INF/resources";

    private ClassPathFiles() {}

    /** Every file in these public folders, by its address. */
    static Map<String, byte[]> in(List<String> folders) {
        var resolver = new PathMatchingResourcePatternResolver(ClassPathFiles.class.getClassLoader());
        var files = new HashMap<String, byte[]>();
        try {
            for (String folder : folders) {
                for (Resource file : resolver.getResources("classpath*:" + PUBLIC + folder + "**/*.*")) {
                    String url = file.getURL().toString();
                    files.put(url.substring(url.lastIndexOf(PUBLIC) + PUBLIC.length()), file.getContentAsByteArray());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    static Optional<byte[]> read(String name) {
        var file = new ClassPathResource(name, ClassPathFiles.class.getClassLoader());
        try {
            return file.isReadable() ? Optional.of(file.getContentAsByteArray()) : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
