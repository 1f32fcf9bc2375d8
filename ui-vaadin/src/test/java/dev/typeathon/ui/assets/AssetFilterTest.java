package dev.typeathon.ui.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

class AssetFilterTest {
    private static final String SCRIPT = "export const é = 1;";
    private static final String FOR_GOOD = "public, max-age=31536000, immutable";
    private static final int PASSED_ON = 418;

    private final OwnAssets build = buildWith(SCRIPT);
    private final OwnAssets earlier = buildWith("export const é = 0;");

    @Test
    void anAddressWithTheBuildsHashIsKeptForGoodAndHasTheSafeHeaders() throws Exception {
        MockHttpServletResponse reply = get(build.prefix() + "/js/a.js");

        assertThat(reply.getContentAsString()).isEqualTo(SCRIPT);
        assertThat(reply.getContentType()).startsWith("text/javascript");
        assertThat(reply.getHeader("Cache-Control")).isEqualTo(FOR_GOOD);
        assertThat(reply.getHeader("X-Content-Type-Options")).isEqualTo("nosniff");
        assertThat(reply.getHeader("Content-Security-Policy")).contains("default-src 'self'");
    }

    @Test
    void aPlainAddressIsAskedAboutEachTimeAndSentAgainOnlyIfItChanged() throws Exception {
        MockHttpServletResponse first = get("/js/a.js");
        var again = new MockHttpServletRequest("GET", "/js/a.js");
        again.addHeader("If-None-Match", String.valueOf(first.getHeader("ETag")));

        assertThat(first.getHeader("Cache-Control")).isEqualTo("no-cache");
        assertThat(answer(build, again).getStatus()).isEqualTo(304);
        assertThat(answer(build, again).getContentAsByteArray()).isEmpty();
        assertThat(answer(earlier, again).getStatus()).isEqualTo(200);
    }

    @Test
    void aPageOfAnotherBuildGetsNoScriptAndKeepsNothingForGood() throws Exception {
        MockHttpServletResponse font = get(earlier.prefix() + "/fonts/a.woff2");

        assertThat(font.getContentAsString()).isEqualTo("font");
        assertThat(font.getHeader("Cache-Control")).isEqualTo("no-cache");
        assertThat(get(earlier.prefix() + "/js/a.js").getStatus()).isEqualTo(PASSED_ON);
        assertThat(get(build.prefix() + "0/js/a.js").getStatus()).isEqualTo(PASSED_ON);
    }

    @Test
    void aLibrarysFileIsKeptForGood() throws Exception {
        MockHttpServletResponse reply = get("/webjars/uplot/1.6.30/dist/uPlot.esm.js");

        assertThat(reply.getContentAsString()).contains("uPlot");
        assertThat(reply.getHeader("Cache-Control")).isEqualTo(FOR_GOOD);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/",
                "/js/",
                "/js/b.js",
                "/static/",
                "/static/js/a.js",
                "/webjars/uplot/1.6.30",
                "/webjars/../js/api.js",
                "/VAADIN/build/none.js"
            })
    void whatIsNoFileIsPassedOn(String address) throws Exception {
        assertThat(get(address).getStatus()).isEqualTo(PASSED_ON);
    }

    @Test
    void aPostIsPassedOn() throws Exception {
        assertThat(answer(build, new MockHttpServletRequest("POST", "/js/a.js")).getStatus())
                .isEqualTo(PASSED_ON);
    }

    @Test
    void aClientThatReadsGzipIsSentIt() throws Exception {
        var request = new MockHttpServletRequest("GET", "/js/a.js");
        request.addHeader("Accept-Encoding", "gzip, deflate, br");
        MockHttpServletResponse reply = answer(build, request);

        assertThat(reply.getHeader("Content-Encoding")).isEqualTo("gzip");
        assertThat(reply.getHeader("Vary")).isEqualTo("Accept-Encoding");
        assertThat(new GZIPInputStream(new ByteArrayInputStream(reply.getContentAsByteArray())))
                .hasBinaryContent(SCRIPT.getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    gzip, deflate, br      | br
                    gzip, deflate          | gzip
                    br;q=0, gzip;q=0.5     | gzip
                    br; q=0.0, gzip;q=0.00 |
                    identity               |
                    """)
    void anEncodingIsUsedOnlyIfTheClientAcceptsIt(String accepted, String used) {
        assertThat(new Asset("a.js", new byte[9], new byte[1]).bodyFor(accepted).encoding())
                .isEqualTo(used);
    }

    private static OwnAssets buildWith(String script) {
        return new OwnAssets(Map.of("/js/a.js", script.getBytes(UTF_8), "/fonts/a.woff2", "font".getBytes(UTF_8)));
    }

    private MockHttpServletResponse get(String address) throws Exception {
        return answer(build, new MockHttpServletRequest("GET", address));
    }

    private static MockHttpServletResponse answer(OwnAssets assets, MockHttpServletRequest request) throws Exception {
        var response = new MockHttpServletResponse();
        new AssetFilter(assets)
                .doFilter(request, response, (asked, reply) -> ((HttpServletResponse) reply).setStatus(PASSED_ON));
        return response;
    }
}
