package dev.typeathon.ui.care;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.command.content.reading.Layout;
import dev.typeathon.command.players.AccountAdministration;
import dev.typeathon.command.players.Slip;
import dev.typeathon.command.rosters.ClassEnrolment;
import dev.typeathon.command.rosters.Enrolment;
import dev.typeathon.command.rosters.PupilAccounts;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.api.FileBody;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The part of account care that teachers share with organisers. */
@RestController
@OpenTo(Audience.STAFF)
class StaffRoutes {
    record EnrolledRoster(
            @JsonUnwrapped Enrolment enrolment,
            @JsonUnwrapped ClassEnrolment.Placed placed) {}

    private final AccountAdministration administration;
    private final PupilAccounts pupils;
    private final ClassEnrolment enrolment;

    StaffRoutes(AccountAdministration administration, PupilAccounts pupils, ClassEnrolment enrolment) {
        this.administration = administration;
        this.pupils = pupils;
        this.enrolment = enrolment;
    }

    @PostMapping("/api/players/{name}/reset-password")
    Slip resetPassword(@PathVariable String name, Caller caller) {
        return pupils.resetPassword(caller.staff(), administration.named(name));
    }

    /** The body is the file. Without new slips, only what is missing is made. */
    @PostMapping("/api/rosters")
    @ResponseStatus(HttpStatus.CREATED)
    EnrolledRoster enrol(
            HttpServletRequest request,
            Caller caller,
            @RequestParam(defaultValue = "true") boolean newSlips,
            @RequestParam(name = "class", required = false) @Nullable String classId,
            @RequestParam(required = false) @Nullable List<String> columns,
            @RequestParam(required = false) @Nullable Integer headerLine,
            @RequestParam(required = false) @Nullable String separator)
            throws IOException {
        Layout layout = Layout.of(columns, headerLine).separatedBy(separator);
        ClassEnrolment.Outcome outcome =
                enrolment.enrol(FileBody.of(request), layout, caller.staff(), classId, newSlips);
        return new EnrolledRoster(outcome.enrolment(), outcome.placed());
    }
}
