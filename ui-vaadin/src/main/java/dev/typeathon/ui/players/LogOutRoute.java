package dev.typeathon.ui.players;

import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Cookies;
import dev.typeathon.ui.access.OpenTo;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Logging out is a route, because a route needs no session. */
@RestController
@OpenTo(Audience.DOOR)
class LogOutRoute {
    private final Cookies cookies;

    LogOutRoute(Cookies cookies) {
        this.cookies = cookies;
    }

    @PostMapping("/api/logout")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete this browser's login cookie. A token is not affected.")
    void logOut(HttpServletRequest request, HttpServletResponse response) {
        cookies.logOut(request, response);
    }
}
