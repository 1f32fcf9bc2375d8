package dev.typeathon.infra.node;

import dev.typeathon.infra.Failure;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The addresses at which a server that listens on a host can be reached. */
public final class Addresses {
    private Addresses() {}

    /** The host itself; or, for {@code 0.0.0.0}, each of the machine's IPv4 addresses, with loopback last. */
    public static List<String> of(String host) {
        if (!resolve(host).isAnyLocalAddress()) {
            return List.of(host.contains(":") ? "[" + host + "]" : host);
        }
        try {
            var addresses = new ArrayList<InetAddress>();
            for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (card.isUp()) {
                    addresses.addAll(Collections.list(card.getInetAddresses()));
                }
            }
            return addresses.stream()
                    .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                    .sorted(Comparator.comparing(InetAddress::isLoopbackAddress))
                    .map(InetAddress::getHostAddress)
                    .toList();
        } catch (SocketException e) {
            throw new Failure("Cannot list this machine's addresses: " + e.getMessage(), e);
        }
    }

    /** Fails in one sentence, before anything else starts, if the server will not be able to listen. */
    static void mustBeFree(String host, int port) {
        try (var socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(resolve(host), port));
        } catch (IOException e) {
            throw new Failure(
                    "Cannot listen on port %d of %s (%s): stop what uses it, or choose another with --port."
                            .formatted(port, host, e.getMessage()),
                    e);
        }
    }

    @SuppressWarnings("AddressSelection") // The web server takes the first address of a name too.
    private static InetAddress resolve(String host) {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new Failure("%s is not an address of this machine.".formatted(host), e);
        }
    }
}
