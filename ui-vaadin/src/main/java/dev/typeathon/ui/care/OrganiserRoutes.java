package dev.typeathon.ui.care;

import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.AccountAdministration;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Account care, for scripts and the command line. */
@RestController
@OpenTo(Audience.ORGANISERS)
class OrganiserRoutes {
    record NewName(@Nullable String name) {}

    private final AccountAdministration administration;

    OrganiserRoutes(AccountAdministration administration) {
        this.administration = administration;
    }

    @PostMapping("/api/players/{name}/promote")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void promote(@PathVariable String name) {
        administration.setOrganiser(administration.named(name), true);
    }

    @PostMapping("/api/players/{name}/demote")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void demote(@PathVariable String name) {
        administration.setOrganiser(administration.named(name), false);
    }

    @PostMapping("/api/players/{name}/teacher")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void appointTeacher(@PathVariable String name) {
        administration.setTeacher(administration.named(name), true);
    }

    @DeleteMapping("/api/players/{name}/teacher")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void dismissTeacher(@PathVariable String name) {
        administration.setTeacher(administration.named(name), false);
    }

    @PostMapping("/api/players/{name}/suspend")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void suspend(@PathVariable String name) {
        administration.setSuspended(administration.named(name), true);
    }

    @PostMapping("/api/players/{name}/reinstate")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void reinstate(@PathVariable String name) {
        administration.setSuspended(administration.named(name), false);
    }

    @PostMapping("/api/players/{name}/rename")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void rename(@PathVariable String name, @RequestBody NewName wanted) {
        administration.rename(administration.named(name), Objects.requireNonNullElse(wanted.name(), ""));
    }

    @DeleteMapping("/api/players/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void erase(@PathVariable String name, Caller caller) {
        Account account = administration.named(name);
        caller.mustBeTrustedToErase(account);
        administration.erase(account);
    }
}
