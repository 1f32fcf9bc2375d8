package dev.typeathon.ui.players;

import dev.typeathon.command.players.PasswordHasher;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;

/** Spring Security's bcrypt. The command side decides what is hashed, and knows no Spring. */
final class BcryptHasher implements PasswordHasher {
    /** Its hashes begin with the name of their algorithm, in braces. */
    private final PasswordEncoder slow = PasswordEncoderFactories.createDelegatingPasswordEncoder();
    /** At this cost a class of 200 gets its sheet at once. */
    private final PasswordEncoder quick = new BCryptPasswordEncoder(4);

    @Override
    public String hash(String password) {
        return slow.encode(password);
    }

    @Override
    public String hashQuickly(String password) {
        return quick.encode(password);
    }

    @Override
    public boolean matches(String password, String hash) {
        return (isSlow(hash) ? slow : quick).matches(password, hash);
    }

    static boolean isSlow(String hash) {
        return hash.startsWith("{");
    }
}
