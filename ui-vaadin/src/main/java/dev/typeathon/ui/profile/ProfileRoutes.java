package dev.typeathon.ui.profile;

import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.players.Profile;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@OpenTo(Audience.EVERYONE)
class ProfileRoutes {
    private final Profiles profiles;

    ProfileRoutes(Profiles profiles) {
        this.profiles = profiles;
    }

    @GetMapping("/api/players/{name}")
    Map<String, Object> profile(@PathVariable String name, Caller caller) {
        Profile profile = profiles.named(name, caller);
        var figures = new LinkedHashMap<String, Object>();
        figures.put("name", profile.name());
        figures.put("gamesStarted", profile.career().games().size());
        profiles.sections().forEach(section -> figures.putAll(section.figures(profile)));
        figures.put("podiums", profiles.podiums(profile, caller));
        return figures;
    }

    @GetMapping("/api/players/{name}/games")
    Paged<PastGame> history(
            @PathVariable String name,
            @RequestParam(required = false) @Nullable Integer limit,
            @RequestParam(required = false) @Nullable Integer offset,
            Caller caller) {
        Paging paging = Paging.of(limit, offset);
        return profiles.history(profiles.named(name, caller), paging, caller);
    }
}
