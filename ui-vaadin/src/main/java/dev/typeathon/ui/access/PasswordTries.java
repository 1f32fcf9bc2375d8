package dev.typeathon.ui.access;

import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.PasswordThrottle;
import jakarta.servlet.http.HttpServletRequest;
import java.util.function.BooleanSupplier;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** Counts every check of a password against the current request's browser if the account knows it, or else its address. */
@Component
final class PasswordTries implements PasswordThrottle {
    private final Throttles throttles;
    private final DeviceCookie device;

    private final HashingQueue queue;

    PasswordTries(Throttles throttles, Secrets secrets, HashingQueue queue) {
        this.queue = queue;
        this.throttles = throttles;
        this.device = new DeviceCookie(secrets);
    }

    /** The turn comes first: tries at one account wait for each other, and a full queue must not count as a wrong one. */
    @Override
    public boolean tryPassword(Account account, BooleanSupplier right) {
        return queue.inTurn(() -> counted(account, right));
    }

    private boolean counted(Account account, BooleanSupplier right) {
        if (!(RequestContextHolder.getRequestAttributes() instanceof ServletRequestAttributes current)) {
            return throttles.tryPassword(account, right);
        }
        HttpServletRequest request = current.getRequest();
        return device.knownTo(account, request)
                .map(id -> throttles.tryPasswordOnDevice(id, account, right))
                .orElseGet(() -> throttles.tryPasswordFrom(request.getRemoteAddr(), account, right));
    }
}
