package dev.typeathon.ui.players;

import dev.typeathon.command.players.PasswordHasher;
import dev.typeathon.ui.access.HashingQueue;
import org.springframework.stereotype.Component;

/**
 * Has slow hashes wait their turn. A quick one costs a sixty-fourth as much and only staff ask for them, so a roster neither
 * waits behind logins nor holds them up.
 */
@Component
final class QueuedHasher implements PasswordHasher {
    private final PasswordHasher bcrypt = new BcryptHasher();
    private final HashingQueue queue;

    QueuedHasher(HashingQueue queue) {
        this.queue = queue;
    }

    @Override
    public String hash(String password) {
        return queue.inTurn(() -> bcrypt.hash(password));
    }

    @Override
    public String hashQuickly(String password) {
        return bcrypt.hashQuickly(password);
    }

    @Override
    public boolean matches(String password, String hash) {
        return BcryptHasher.isSlow(hash)
                ? queue.inTurn(() -> bcrypt.matches(password, hash))
                : bcrypt.matches(password, hash);
    }
}
