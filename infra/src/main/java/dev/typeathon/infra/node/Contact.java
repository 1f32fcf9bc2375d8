package dev.typeathon.infra.node;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.infra.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;

/** How commands on this machine reach a running server. It is kept in a file that only its owner can read. */
public record Contact(String url, String token) {
    private static final String FILE = "server.json";

    public static Optional<Contact> in(Path data) {
        Path file = data.resolve(FILE);
        try {
            return Files.exists(file)
                    ? Optional.of(new ObjectMapper().readValue(file.toFile(), Contact.class))
                    : Optional.empty();
        } catch (IOException e) {
            throw new Failure(
                    "Cannot read %s. Run this as the server's user, or give --url and --token.".formatted(file), e);
        }
    }

    /** Without the token. */
    @Override
    public String toString() {
        return url;
    }

    void leaveIn(Path data) {
        try {
            Path draft = Files.createTempFile(data, FILE, null);
            OwnerOnly.restrict(draft);
            new ObjectMapper().writeValue(draft.toFile(), this);
            Files.move(draft, data.resolve(FILE), StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new Failure("Cannot write in %s: %s".formatted(data, e.getMessage()), e);
        }
    }
}
