package dev.typeathon.infra.http;

import dev.typeathon.ui.api.SpareThreads;
import dev.typeathon.ui.api.ThreadQuota;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.SocketBufferHandler;

/** Replies are written by blocking. While a client's socket is full, a spare thread stands in for the one that writes to it. */
final class SlowReaders {
    private final ThreadQuota spares;

    SlowReaders(SpareThreads threads, int most) {
        spares = new ThreadQuota(threads, most);
    }

    NioChannel channel(SocketBufferHandler buffers) {
        return new Channel(buffers);
    }

    private final class Channel extends NioChannel {
        private final AtomicBoolean full = new AtomicBoolean();

        Channel(SocketBufferHandler buffers) {
            super(buffers);
        }

        @Override
        public int write(ByteBuffer bytes) throws IOException {
            int written = super.write(bytes);
            if (!bytes.hasRemaining()) {
                release();
            } else if (written == 0 && !full.get()) {
                if (!spares.tryAcquire()) {
                    throw new IOException("Too many clients are reading slowly.");
                }
                full.set(true);
            }
            return written;
        }

        /** Tomcat closes every connection whose write has failed or timed out. */
        @Override
        public void close() throws IOException {
            release();
            super.close();
        }

        private void release() {
            if (full.getAndSet(false)) {
                spares.release();
            }
        }
    }
}
