package dev.typeathon.infra.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** Loopback ports for the tests' servers. */
public final class Ports {
    // Below the range that outgoing connections take, so that none takes a port while its server restarts.
    private static final int FIRST = 10_000;
    private static final int BLOCKS = 100;
    private static final int BLOCK = 150;
    private static ServerSocket block;
    private static int given;

    private Ports() {}

    /** Each test process holds the first port of a block, and hands out the rest of it. */
    public static synchronized int free() {
        for (int index = 0; block == null && index < BLOCKS; index++) {
            block = listen(FIRST + index * BLOCK);
        }
        for (int tried = 0; tried < BLOCK; tried++) {
            int port = block.getLocalPort() + 1 + given++ % (BLOCK - 1);
            try (ServerSocket probe = listen(port)) {
                if (probe != null) {
                    return port;
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        throw new IllegalStateException("No port is free.");
    }

    public static boolean listens(int port) {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException e) {
            return false;
        }
    }

    private static ServerSocket listen(int port) {
        try {
            return new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
        } catch (IOException taken) {
            return null;
        }
    }
}
