package dev.typeathon.ui.rebuild;

import dev.typeathon.command.Refusal;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.query.store.RebuildProgress;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@OpenTo(Audience.ORGANISERS)
@RequestMapping("/api/rebuild")
class RebuildRoutes {
    private final ReadModels models;

    RebuildRoutes(ReadModels models) {
        this.models = models;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.ACCEPTED)
    RebuildProgress rebuild() {
        return models.rebuild();
    }

    @GetMapping
    RebuildProgress latestRebuild() {
        return models.latestRebuild().orElseThrow(() -> Refusal.unknown("No rebuild has been asked for."));
    }
}
