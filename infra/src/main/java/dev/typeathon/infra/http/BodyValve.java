package dev.typeathon.infra.http;

import dev.typeathon.ui.api.Problems;
import jakarta.servlet.ServletException;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.springframework.http.HttpHeaders;

/**
 * Lets a request go on only once its whole body is here, so that no filter, route or view waits for a client, and Tomcat
 * has nothing left to swallow. It is a valve because a filter could go on only by an asynchronous dispatch, which skips
 * other filters, and could not give Tomcat the body to parse as a form.
 */
final class BodyValve extends ValveBase {
    /** Above every route's own limit, so that a body which is a little too large hears that limit. */
    static final int MOST_BYTES = 32 * 1024 * 1024;

    private final BodyBuffers buffers;
    private final BodyDeadline deadline;
    private final Problems problems;

    BodyValve(BodyBuffers buffers, BodyDeadline deadline, Problems problems) {
        super(true);
        this.buffers = buffers;
        this.deadline = deadline;
        this.problems = problems;
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        if (request.isAsync() || hasArrived(request)) {
            getNext().invoke(request, response);
        } else if (response.isError()) {
            request.getCoyoteRequest().action(ActionCode.DISABLE_SWALLOW_INPUT, null);
            getNext().invoke(request, response);
        } else {
            new BodyReader(request, getNext(), buffers, deadline, problems).start();
        }
    }

    private static boolean hasArrived(Request request) {
        var wire = request.getCoyoteRequest();
        long length = wire.getContentLengthLong();
        if (length <= 0) {
            return wire.getHeader(HttpHeaders.TRANSFER_ENCODING) == null;
        }
        // This reads from the socket, without blocking, if nothing came with the headers.
        wire.action(ActionCode.AVAILABLE, true);
        return wire.getAvailable() >= length;
    }
}
