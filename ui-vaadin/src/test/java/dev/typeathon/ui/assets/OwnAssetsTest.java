package dev.typeathon.ui.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class OwnAssetsTest {
    private static final Pattern URL = Pattern.compile("url\\(\"?([^\")]+)");

    @Test
    void nodesOfOneBuildShareAHashAndAnyChangeMakesAnother() {
        String prefix = prefixOf(Map.of("/js/a.js", "a", "/img/b.svg", "b"));

        assertThat(prefixOf(Map.of("/img/b.svg", "b", "/js/a.js", "a"))).isEqualTo(prefix);
        assertThat(prefixOf(Map.of("/js/a.js", "a", "/img/b.svg", "B"))).isNotEqualTo(prefix);
        assertThat(prefixOf(Map.of("/js/a.js", "a", "/img/c.svg", "b"))).isNotEqualTo(prefix);
    }

    @Test
    void importedSheetsStandInThePlaceOfTheirImports() {
        Map<String, byte[]> files = bytes(Map.of(
                "/css/a.css", "@import \"in/b.css\";a{}",
                "/css/in/b.css", "@import \"../c.css\";b{}",
                "/css/c.css", "c{content:\"$1\\a\"}"));

        assertThat(StyleSheets.whole("/css/a.css", files)).isEqualTo("c{content:\"$1\\a\"}b{}a{}");
    }

    @Test
    void aMissingImportIsNamed() {
        assertThatThrownBy(() -> prefixOf(Map.of("/css/a.css", "@import \"gone.css\";")))
                .hasMessageContaining("/css/gone.css");
    }

    /** A browser ignores an import that follows a rule, and reads a {@code url()} from the sheet that it asked for. */
    @Test
    void everySheetOfTheProgramIsWholeAndNamesOnlyFilesThatExist() {
        Map<String, byte[]> files = ClassPathFiles.in(OwnAssets.FOLDERS);

        assertThat(files.keySet())
                .filteredOn(address -> address.endsWith(".css"))
                .contains("/css/theme.css", "/css/quiz/parts.css")
                .allSatisfy(address -> {
                    String sheet = StyleSheets.whole(address, files);
                    assertThat(sheet).doesNotContain("@import");
                    assertThat(URL.matcher(sheet).results())
                            .map(url ->
                                    URI.create(address).resolve(url.group(1)).getPath())
                            .allMatch(files::containsKey);
                });
    }

    private static String prefixOf(Map<String, String> files) {
        return new OwnAssets(bytes(files)).prefix();
    }

    private static Map<String, byte[]> bytes(Map<String, String> texts) {
        var files = new HashMap<String, byte[]>();
        texts.forEach((address, text) -> files.put(address, text.getBytes(UTF_8)));
        return files;
    }
}
