package dev.typeathon.ui.classes;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.classes.ClassAdministration;
import dev.typeathon.command.classes.ClassAdministration.NewClass;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Making a class and running it, for scripts. */
@RestController
@RequestMapping("/api/classes")
@OpenTo(Audience.STAFF)
class ClassRoutes {
    record ClassName(@Nullable String name) {}

    record NewCode(String code) {}

    record ClassVisibility(@Nullable Boolean membersOnly) {}

    /** @param left those who left by themselves */
    record ClassSheet(
            String id,
            String name,
            String code,
            boolean membersOnly,
            List<String> teachers,
            List<String> pupils,
            List<String> left,
            List<AssignmentSheet> assignments) {}

    private final ClassAdministration administration;
    private final Classes classes;
    private final Accounts accounts;

    ClassRoutes(ClassAdministration administration, Classes classes, Accounts accounts) {
        this.administration = administration;
        this.classes = classes;
        this.accounts = accounts;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    NewClass create(@RequestBody ClassName order, Caller caller) {
        return administration.create(Objects.requireNonNullElse(order.name(), ""), caller.staff());
    }

    @GetMapping("/{id}")
    ClassSheet show(@PathVariable String id, Caller caller) {
        SchoolClass group = classes.runBy(caller.staff(), id);
        return new ClassSheet(
                id,
                group.name(),
                group.code(),
                group.membersOnly(),
                People.names(group.teachers(), accounts),
                People.names(group.pupils(), accounts),
                People.names(group.leavers(), accounts),
                group.assignments().stream()
                        .map(each -> AssignmentSheet.of(each, group, accounts))
                        .toList());
    }

    @PostMapping("/{id}/rename")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void rename(@PathVariable String id, @RequestBody ClassName order, Caller caller) {
        administration.rename(id, Objects.requireNonNullElse(order.name(), ""), caller.staff());
    }

    @PostMapping("/{id}/code")
    NewCode replaceCode(@PathVariable String id, Caller caller) {
        return new NewCode(administration.replaceCode(id, caller.staff()));
    }

    @PostMapping("/{id}/visibility")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void setVisibility(@PathVariable String id, @RequestBody ClassVisibility order, Caller caller) {
        if (order.membersOnly() == null) {
            throw new Refusal("Give \"membersOnly\" as true or false.");
        }
        administration.setVisibility(id, order.membersOnly(), caller.staff());
    }

    @PostMapping("/{id}/close")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void close(@PathVariable String id, Caller caller) {
        administration.close(id, caller.staff());
    }

    @DeleteMapping("/{id}/pupils/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void removePupil(@PathVariable String id, @PathVariable String name, Caller caller) {
        administration.removePupil(id, accounts.idOf(name), caller.staff());
    }

    @PostMapping("/{id}/teachers/{name}")
    @OpenTo(Audience.ORGANISERS)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void addTeacher(@PathVariable String id, @PathVariable String name, Caller caller) {
        administration.addTeacher(id, accounts.requireNamed(name), caller.staff());
    }

    @DeleteMapping("/{id}/teachers/{name}")
    @OpenTo(Audience.ORGANISERS)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void removeTeacher(@PathVariable String id, @PathVariable String name, Caller caller) {
        administration.removeTeacher(id, accounts.idOf(name), caller.staff());
    }
}
