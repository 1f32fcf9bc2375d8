package dev.typeathon.ui.care;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.reading.Reading;
import dev.typeathon.command.content.reading.Rosters;
import dev.typeathon.command.content.reading.Student;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.api.FileBody;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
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

    private final Care care;

    OrganiserRoutes(Care care) {
        this.care = care;
    }

    @PostMapping("/api/players/{name}/promote")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void promote(@PathVariable String name) {
        care.setOrganiser(care.named(name), true);
    }

    @PostMapping("/api/players/{name}/demote")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void demote(@PathVariable String name) {
        care.setOrganiser(care.named(name), false);
    }

    @PostMapping("/api/players/{name}/suspend")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void suspend(@PathVariable String name) {
        care.setSuspended(care.named(name), true);
    }

    @PostMapping("/api/players/{name}/reinstate")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void reinstate(@PathVariable String name) {
        care.setSuspended(care.named(name), false);
    }

    @PostMapping("/api/players/{name}/rename")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void rename(@PathVariable String name, @RequestBody NewName wanted) {
        care.rename(care.named(name), Objects.requireNonNullElse(wanted.name(), ""));
    }

    @PostMapping("/api/players/{name}/reset-password")
    Care.Slip resetPassword(@PathVariable String name) {
        return care.resetPassword(care.named(name));
    }

    @DeleteMapping("/api/players/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void erase(@PathVariable String name) {
        care.erase(care.named(name));
    }

    /** The body is the file. With an error in it, no account is made. */
    @PostMapping("/api/rosters")
    @ResponseStatus(HttpStatus.CREATED)
    Care.Enrolment enrol(HttpServletRequest request) throws IOException {
        Reading<Student> roster = Rosters.read(FileBody.of(request));
        if (!roster.errors().isEmpty()) {
            throw new Refusal("No account was made. " + roster.errors().get(0).describe());
        }
        return care.enrol(roster.items());
    }
}
