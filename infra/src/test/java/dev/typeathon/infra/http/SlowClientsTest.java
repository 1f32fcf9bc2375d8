package dev.typeathon.infra.http;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Api;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The server has two threads, so any client that held one would soon stop it. */
class SlowClientsTest {
    private static final int MANY = 10;
    private static final String CHUNKED = "Transfer-Encoding: chunked";

    @AutoClose
    private static final SmallServer SERVER = new SmallServer(new BodyDeadline(Duration.ofHours(1), 1), context -> {});

    private static void assertOthersAreServed() throws IOException {
        assertThat(SERVER.connect()
                        .begin("POST /echo", "Content-Length: 4")
                        .send("keys")
                        .reply()
                        .body())
                .isEqualTo("keys");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /echo   | Content-Length: 8          | name    | =ada                  | name=ada
            /form   | Content-Length: 8          | name    | =ada                  | ada REQUEST
            /unread | Content-Length: 8          | name    | =ada                  | unread
            /echo   | Transfer-Encoding: chunked | 4~name~ | 4~=ada~0~~            | name=ada
            /echo   | Transfer-Encoding: chunked | 8       | ~name=ada~0~~         | name=ada
            /echo   | Transfer-Encoding: chunked | 0~Sum:  | 0~~                   | ''
            /unread | Transfer-Encoding: chunked | 8~na    | me=ada~0~~            | unread
            """)
    void aBodyThatStallsHoldsNoThreadAndIsTakenWhenItComes(
            String path, String framing, String first, String rest, String reply) throws IOException {
        var stalled = new ArrayList<Client>();
        for (int each = 0; each < MANY; each++) {
            stalled.add(SERVER.connect()
                    .announce("POST " + path, framing, "Content-Type: application/x-www-form-urlencoded")
                    .send(first.replace("~", "\r\n")));
        }

        assertOthersAreServed();
        assertThat(SERVER.mostThreads()).isEqualTo(SmallServer.THREADS);

        for (Client client : stalled) {
            assertThat(client.send(rest.replace("~", "\r\n")).reply().body()).isEqualTo(reply);
            assertThat(client.begin("POST /echo", "Content-Length: 4")
                            .send("next")
                            .reply()
                            .body())
                    .isEqualTo("next");
        }
    }

    @Test
    void aLargeBodyArrivesWholeAndSoDoesTheRequestBehindIt() throws IOException {
        String body = IntStream.range(0, 300_000).mapToObj(Integer::toString).collect(joining());

        Client client = SERVER.connect()
                .announce("POST /echo", "Content-Length: " + body.length())
                .send(body + "GET /unread HTTP/1.1\r\nHost: x\r\n\r\n");

        assertThat(client.reply().body().equals(body)).isTrue();
        assertThat(client.reply().body()).isEqualTo("unread");
    }

    @ParameterizedTest
    @ValueSource(strings = {"OPTIONS *", "TRACE /echo", "POST /%00"})
    void tomcatWaitsForNoBodyOfARequestThatItAnswersItself(String line) throws IOException {
        for (int each = 0; each < MANY; each++) {
            assertThat(SERVER.connect().begin(line, "Content-Length: 9").head()).startsWith("HTTP/1.1 ");
        }

        assertOthersAreServed();
    }

    @Test
    void headersThatStallHoldNoThread() throws IOException {
        for (int each = 0; each < MANY; each++) {
            SERVER.connect().send("GET /unread HTTP/1.1\r\nHo");
        }

        assertOthersAreServed();
    }

    @Test
    void aThreadStandsInForEachSlowReaderUntilItHasReadOrGone() throws IOException {
        var readers = new ArrayList<Client>();
        for (int each = 0; each < 2 * SmallServer.THREADS; each++) {
            readers.add(SERVER.connect().begin("GET /large"));
            assertThat(readers.get(each).head()).startsWith("HTTP/1.1 200");
        }

        assertOthersAreServed();

        assertThat(readers.remove(0).read(SmallServer.LARGE).length()).isEqualTo(SmallServer.LARGE);
        for (Client reader : readers) {
            reader.close();
        }
        Api.eventually().until(() -> SERVER.mostThreads() == SmallServer.THREADS);
    }

    @Test
    void aBodyThatNoRouteWouldTakeIsRefusedBeforeItIsSent() throws IOException {
        Client.Reply reply = SERVER.connect()
                .begin("POST /echo", "Content-Length: " + (BodyValve.MOST_BYTES + 1), "Expect: 100-continue")
                .reply();

        assertThat(reply.status()).isEqualTo(413);
        assertThat(reply.body()).contains("A file may be at most 20 MB");
    }

    @Test
    void aMalformedChunkIsNamed() throws IOException {
        Client.Reply reply =
                SERVER.connect().announce("POST /echo", CHUNKED).send("zz\r\n").reply();

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.body()).contains("chunks are malformed");
    }

    @Test
    void pastTheMemoryForBodiesTheLargestIsRefusedAndABatchIsNot() throws IOException {
        Client batch =
                SERVER.connect().announce("POST /echo", "Content-Length: 4").send("ke");
        String megabyte = "x".repeat(1 << 20);
        var uploads = new ArrayList<Client>();
        for (int megabytes : List.of(31, 25, 25)) {
            Client upload = SERVER.connect().announce("POST /unread", "Content-Length: " + ((megabytes << 20) + 1));
            for (int sent = 0; sent < megabytes; sent++) {
                upload.send(megabyte);
            }
            uploads.add(upload);
        }

        assertThat(uploads.remove(2).send("x").reply().status()).isEqualTo(200);
        Client.Reply largest = uploads.get(0).send("x").reply();
        assertThat(largest.status()).isEqualTo(503);
        assertThat(largest.head()).contains("Retry-After: ");
        assertThat(uploads.get(1).send("x").reply().status()).isEqualTo(200);
        assertThat(batch.send("ys").reply().body()).isEqualTo("keys");
    }

    @Test
    void aBodyThatMissesItsDeadlineIsToldSoAndItsConnectionIsClosed() throws IOException {
        try (var impatient = new SmallServer(new BodyDeadline(Duration.ofSeconds(1), 10), context -> {})) {
            Client silent = impatient.connect().begin("POST /echo", "Content-Length: 9");
            Client stalled = impatient.connect().begin("POST /echo", CHUNKED).send("9\r\nx");

            for (Client client : List.of(silent, stalled)) {
                Client.Reply reply = client.reply();
                assertThat(reply.status()).isEqualTo(408);
                assertThat(reply.head()).contains("application/problem+json");
                assertThat(reply.body()).contains("The body came too slowly. It has 1 s and 1 s more for each 10 KB");
                assertThat(client.read(1)).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 20", "19, 19, 20", "10240000, 900, 920", "10240000, 1010, 1020", "10240000, 1, 21"})
    void aBodyEarnsTimeAsItArrivesButNoLongerPause(long bytes, long elapsed, long deadline) {
        assertThat(BodyDeadline.USUAL.after(bytes, Duration.ofSeconds(elapsed)).toSeconds())
                .isEqualTo(deadline);
    }
}
