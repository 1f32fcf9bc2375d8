package dev.typeathon.infra.http;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.util.Objects;
import java.util.function.Function;
import org.apache.catalina.connector.Connector;
import org.apache.catalina.connector.CoyoteAdapter;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.coyote.ActionCode;
import org.apache.coyote.Adapter;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.NioEndpoint;
import org.apache.tomcat.util.net.SocketBufferHandler;
import org.jspecify.annotations.Nullable;

/** Tomcat's usual protocol, with two hooks that it has no setting for. It is public because Tomcat makes it by its name. */
public final class HttpProtocol extends Http11NioProtocol {
    private @Nullable Connector connector;

    public HttpProtocol() {
        super(new Endpoint());
    }

    void serve(Connector owner, SlowReaders readers) {
        connector = owner;
        ((Endpoint) getEndpoint()).channels = readers::channel;
    }

    /** Tomcat answers {@code OPTIONS *} before any valve, and would then wait for its body on a request thread. */
    @Override
    public void setAdapter(Adapter usual) {
        super.setAdapter(new CoyoteAdapter(connector) {
            @Override
            protected boolean postParseRequest(
                    org.apache.coyote.Request wire,
                    Request request,
                    org.apache.coyote.Response reply,
                    Response response)
                    throws IOException, ServletException {
                boolean goesOn = super.postParseRequest(wire, request, reply, response);
                if (!goesOn) {
                    wire.action(ActionCode.DISABLE_SWALLOW_INPUT, null);
                }
                return goesOn;
            }
        });
    }

    /** Tomcat makes a channel of its own only if its pool has none, so this sees to it that the pool has one. */
    private static final class Endpoint extends NioEndpoint {
        private static final int POOLED_CHANNELS = 500;

        private Function<SocketBufferHandler, NioChannel> channels = NioChannel::new;

        Endpoint() {
            socketProperties.setBufferPool(POOLED_CHANNELS);
        }

        @Override
        protected boolean setSocketOptions(SocketChannel socket) {
            getNioChannels().push(Objects.requireNonNullElseGet(getNioChannels().pop(), this::newChannel));
            return super.setSocketOptions(socket);
        }

        private NioChannel newChannel() {
            return channels.apply(new SocketBufferHandler(
                    socketProperties.getAppReadBufSize(),
                    socketProperties.getAppWriteBufSize(),
                    socketProperties.getDirectBuffer()));
        }
    }
}
