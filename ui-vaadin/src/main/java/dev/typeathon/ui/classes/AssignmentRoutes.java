package dev.typeathon.ui.classes;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.command.classes.Assignments;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.events.classes.Allowance;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.api.BodyLimit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Setting and changing assignments, for scripts. */
@RestController
@OpenTo(Audience.STAFF)
class AssignmentRoutes {
    record AssignmentOrder(
            @Nullable String name,
            @JsonUnwrapped TextRequest request,
            @Nullable String due,
            @Nullable Double wpm,
            @Nullable Double accuracy) {
        Targets targets() {
            if (due == null) {
                throw DueDates.missing();
            }
            return new Targets(DueDates.parse(due), wpm, accuracy);
        }
    }

    /** What it leaves out stays as it is. */
    record Amendment(
            @Nullable String name,
            @Nullable String due,
            @Nullable Double wpm,
            @Nullable Double accuracy) {
        Targets change(Targets before) {
            return new Targets(
                    due == null ? before.due() : DueDates.parse(due),
                    wpm == null ? before.wpm() : wpm,
                    accuracy == null ? before.accuracy() : accuracy);
        }
    }

    record AllowanceOrder(
            @Nullable String due,
            @Nullable Double wpm,
            @Nullable Double accuracy) {
        Allowance allowance() {
            return new Allowance(due == null ? null : DueDates.parse(due), wpm, accuracy);
        }
    }

    record NewAssignment(String id) {}

    private final Assignments assignments;
    private final Accounts accounts;

    AssignmentRoutes(Assignments assignments, Accounts accounts) {
        this.assignments = assignments;
        this.accounts = accounts;
    }

    @PostMapping("/api/classes/{id}/assignments")
    @BodyLimit(kilobytes = 128) // Room for the longest custom text, even with every character escaped.
    @ResponseStatus(HttpStatus.CREATED)
    NewAssignment set(@PathVariable String id, @RequestBody AssignmentOrder order, Caller caller) {
        String name = Objects.requireNonNullElse(order.name(), "");
        return new NewAssignment(assignments.set(id, name, order.request(), order.targets(), caller.staff()));
    }

    @PostMapping("/api/assignments/{id}/amend")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void amend(@PathVariable String id, @RequestBody Amendment order, Caller caller) {
        Assignment before = assignments.runBy(caller.staff(), id);
        assignments.amend(
                id,
                Objects.requireNonNullElse(order.name(), before.name()),
                order.change(before.targets()),
                caller.staff());
    }

    @PostMapping("/api/assignments/{id}/withdraw")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void withdraw(@PathVariable String id, Caller caller) {
        assignments.withdraw(id, caller.staff());
    }

    @PostMapping("/api/assignments/{id}/allowances/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void allow(@PathVariable String id, @PathVariable String name, @RequestBody AllowanceOrder order, Caller caller) {
        assignments.allow(id, accounts.idOf(name), order.allowance(), caller.staff());
    }
}
