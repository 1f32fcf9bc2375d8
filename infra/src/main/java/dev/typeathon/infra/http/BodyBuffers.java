package dev.typeathon.infra.http;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/** The memory for bodies that are still arriving. When it is full the largest body goes, so a batch of keys finds room. */
final class BodyBuffers {
    private final long capacity;
    private final Set<Buffer> open = new HashSet<>();
    private long held;

    BodyBuffers(long capacity) {
        this.capacity = capacity;
    }

    synchronized Buffer open() {
        var buffer = new Buffer();
        open.add(buffer);
        return buffer;
    }

    /** Copies the bytes, unless that body has gone. */
    synchronized void append(Buffer buffer, ByteBuffer bytes) {
        if (!open.contains(buffer)) {
            return;
        }
        held += bytes.remaining();
        buffer.append(bytes);
        while (held > capacity) {
            close(Collections.max(open, Comparator.comparingInt(each -> each.size)));
        }
    }

    /** Frees the buffer's room, and gives its body in blocks, unless that has gone. */
    synchronized Optional<Queue<ByteBuffer>> close(Buffer buffer) {
        if (!open.remove(buffer)) {
            return Optional.empty();
        }
        held -= buffer.size;
        Queue<ByteBuffer> body = new ArrayDeque<>(buffer.blocks);
        buffer.blocks.clear();
        body.forEach(ByteBuffer::flip);
        return Optional.of(body);
    }

    /** Blocks of one size, so that a body which comes a byte at a time takes no more memory than another. */
    static final class Buffer {
        private static final int BLOCK_BYTES = 1024;

        private final Deque<ByteBuffer> blocks = new ArrayDeque<>(1);
        private int size;

        private void append(ByteBuffer bytes) {
            while (bytes.hasRemaining()) {
                if (size % BLOCK_BYTES == 0) {
                    blocks.add(ByteBuffer.allocate(BLOCK_BYTES));
                }
                ByteBuffer block = blocks.getLast();
                int count = Math.min(block.remaining(), bytes.remaining());
                block.put(bytes.slice(bytes.position(), count));
                bytes.position(bytes.position() + count);
                size += count;
            }
        }
    }
}
