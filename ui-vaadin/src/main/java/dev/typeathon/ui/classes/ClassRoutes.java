package dev.typeathon.ui.classes;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.classes.ClassAdministration;
import dev.typeathon.command.classes.ClassAdministration.NewClass;
import dev.typeathon.command.classes.ClassEntry;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Making a class, joining it and running it, for scripts. */
@RestController
@OpenTo(Audience.STAFF)
class ClassRoutes {
    record ClassName(@Nullable String name) {}

    record JoinCode(@Nullable String code) {}

    private final ClassAdministration administration;
    private final ClassEntry entry;

    ClassRoutes(ClassAdministration administration, ClassEntry entry) {
        this.administration = administration;
        this.entry = entry;
    }

    @PostMapping("/api/classes")
    @ResponseStatus(HttpStatus.CREATED)
    NewClass create(@RequestBody ClassName order, Caller caller) {
        return administration.create(Objects.requireNonNullElse(order.name(), ""), caller.staff());
    }

    @PostMapping("/api/classes/join")
    @OpenTo(Audience.PLAYERS)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void join(@RequestBody JoinCode order, Caller caller) {
        if (order.code() == null) {
            throw new Refusal("Give the class's \"code\".");
        }
        entry.join(order.code(), caller.actor().id());
    }
}
