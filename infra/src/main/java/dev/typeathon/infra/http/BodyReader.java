package dev.typeathon.infra.http;

import dev.typeathon.ui.api.Problems;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import org.apache.catalina.Valve;
import org.apache.catalina.connector.Request;
import org.apache.coyote.ActionCode;
import org.apache.coyote.ContinueResponseTiming;
import org.apache.coyote.InputBuffer;
import org.apache.tomcat.util.net.ApplicationBufferHandler;
import org.springframework.http.HttpStatus;

/**
 * Gathers one request's body with non-blocking reads, and then sends the request on. It reads beneath the servlet's stream,
 * which stays untouched for whoever handles the request. Tomcat makes one call to it at a time.
 */
final class BodyReader implements ReadListener, AsyncListener {
    private final Request request;
    private final Valve next;
    private final BodyBuffers buffers;
    private final BodyBuffers.Buffer buffer;
    private final BodyDeadline deadline;
    private final Problems problems;
    private final AsyncContext waiting;
    private final LatestRead latest = new LatestRead();
    private final long began = System.nanoTime();
    private boolean over;

    BodyReader(Request request, Valve next, BodyBuffers buffers, BodyDeadline deadline, Problems problems) {
        this.request = request;
        this.next = next;
        this.buffers = buffers;
        this.deadline = deadline;
        this.problems = problems;
        waiting = request.startAsync();
        buffer = buffers.open();
    }

    void start() throws IOException {
        waiting.addListener(this);
        if (request.getContentLengthLong() > BodyValve.MOST_BYTES) {
            refuseAsTooLarge();
            return;
        }
        waiting.setTimeout(deadline.grace().toMillis());
        request.getResponse().sendAcknowledgement(ContinueResponseTiming.ALWAYS);
        request.getCoyoteRequest().setReadListener(this);
    }

    @Override
    public void onDataAvailable() {
        var wire = request.getCoyoteRequest();
        try {
            while (!wire.isFinished() && wire.isReady()) {
                if (wire.doRead(latest) > 0) {
                    buffers.append(buffer, latest.getByteBuffer());
                }
                if (wire.getBytesRead() > BodyValve.MOST_BYTES) {
                    refuseAsTooLarge();
                    return;
                }
            }
            waiting.setTimeout(deadline.after(wire.getBytesRead(), Duration.ofNanos(System.nanoTime() - began))
                    .toMillis());
        } catch (IOException e) {
            refuse(HttpStatus.BAD_REQUEST, "The body broke off, or its chunks are malformed.");
        }
    }

    @Override
    public void onAllDataRead() throws IOException {
        if (over) {
            return;
        }
        Optional<Queue<ByteBuffer>> body = buffers.close(buffer);
        if (body.isEmpty()) {
            refuse(HttpStatus.SERVICE_UNAVAILABLE, "Too many large uploads are arriving at once. Try again shortly.");
            return;
        }
        stopWaiting();
        var wire = request.getCoyoteRequest();
        InputBuffer socket = wire.getInputBuffer();
        wire.setInputBuffer(new Replay(body.get()));
        try {
            next.invoke(request, request.getResponse());
        } catch (ServletException e) {
            throw new IOException(e);
        } finally {
            wire.setInputBuffer(socket);
        }
    }

    @Override
    public void onTimeout(AsyncEvent event) {
        refuse(HttpStatus.REQUEST_TIMEOUT, deadline.missed());
    }

    @Override
    public void onError(Throwable failure) {
        buffers.close(buffer);
    }

    @Override
    public void onError(AsyncEvent event) {
        stopWaiting();
    }

    @Override
    public void onComplete(AsyncEvent event) {
        buffers.close(buffer);
    }

    @Override
    public void onStartAsync(AsyncEvent event) {}

    private void refuseAsTooLarge() {
        refuse(
                HttpStatus.PAYLOAD_TOO_LARGE,
                "The body is too large. A file may be at most 20 MB, and most requests 64 KB.");
    }

    private void refuse(HttpStatus status, String detail) {
        if (over) {
            return;
        }
        stopWaiting();
        request.getCoyoteRequest().action(ActionCode.DISABLE_SWALLOW_INPUT, null);
        try {
            problems.write(status, detail, request.getResponse());
        } catch (IOException e) {
            // The client has gone, and nobody is left to tell.
        }
    }

    /** The reply ends only when Tomcat's present call returns. Until then, this is a request like any other. */
    private void stopWaiting() {
        if (!over) {
            over = true;
            buffers.close(buffer);
            waiting.setTimeout(0);
            waiting.complete();
        }
    }

    private static final class LatestRead implements ApplicationBufferHandler {
        private ByteBuffer bytes = EMPTY_BUFFER;

        @Override
        public void setByteBuffer(ByteBuffer read) {
            bytes = read;
        }

        @Override
        public ByteBuffer getByteBuffer() {
            return bytes;
        }

        @Override
        public void expand(int size) {}
    }

    private record Replay(Queue<ByteBuffer> blocks) implements InputBuffer {
        @Override
        public int doRead(ApplicationBufferHandler reader) {
            ByteBuffer block = blocks.poll();
            if (block == null) {
                return -1;
            }
            reader.setByteBuffer(block);
            return block.remaining();
        }

        @Override
        public int available() {
            return blocks.isEmpty() ? 0 : blocks.element().remaining();
        }
    }
}
