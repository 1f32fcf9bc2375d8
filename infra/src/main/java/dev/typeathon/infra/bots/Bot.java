package dev.typeathon.infra.bots;

import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.command.players.Registration;
import dev.typeathon.events.Sha256;
import dev.typeathon.infra.node.Node;
import dev.typeathon.ui.access.Secrets;

/** A simulated player's account. */
public record Bot(String id, String name, String token) {

    /** Registers through the command, with no password: hashing a thousand would take longer than the benchmark. */
    public static Bot register(Node node, String name) {
        Account account = node.part(Registration.class).create(new PlayerName(name), "");
        String token = Secrets.random();
        node.part(Accounts.class).addToken(account, Sha256.hex(token));
        return new Bot(account.id(), account.name(), token);
    }

    public HttpConnection connectTo(Node node) {
        return HttpConnection.withToken(node.localUrl(), token);
    }

    /** @deprecated Use {@link #connectTo}. */
    @Deprecated
    public Line connect(Node node) {
        return new Line(connectTo(node));
    }

    /** Without the secret. */
    @Override
    public String toString() {
        return name;
    }
}
