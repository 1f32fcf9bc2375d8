package dev.typeathon.ui.typing;

import dev.typeathon.query.typing.TypingCareers;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class PersonalBestsRoute {
    private final TypingCareers careers;

    PersonalBestsRoute(TypingCareers careers) {
        this.careers = careers;
    }

    record Bests(List<TypingFigures.Best> bests) {}

    /** The caller's own, because a guest has no name to ask by. */
    @GetMapping("/api/personal-bests")
    @OpenTo(Audience.GUESTS)
    Bests personalBests(Caller caller) {
        return new Bests(TypingFigures.bests(careers.bests(caller.actor().id())));
    }
}
