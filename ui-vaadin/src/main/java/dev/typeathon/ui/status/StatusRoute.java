package dev.typeathon.ui.status;

import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The admin page's figures, for scripts. */
@RestController
@OpenTo(Audience.ORGANISERS)
class StatusRoute {
    private final Vitals vitals;

    StatusRoute(Vitals vitals) {
        this.vitals = vitals;
    }

    @GetMapping("/api/status")
    Vitals.Status status() {
        return vitals.now();
    }
}
