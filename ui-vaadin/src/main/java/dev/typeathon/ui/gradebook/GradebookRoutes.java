package dev.typeathon.ui.gradebook;

import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.api.Downloads;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@OpenTo(Audience.STAFF)
class GradebookRoutes {
    private final Sheets sheets;

    GradebookRoutes(Sheets sheets) {
        this.sheets = sheets;
    }

    @GetMapping("/api/classes/{id}/gradebook")
    @Operation(summary = "A row for every pupil of a class, for its teachers and organisers.")
    GradebookJson gradebook(@PathVariable String id, Caller caller) {
        return GradebookJson.of(sheets.of(id, caller));
    }

    @GetMapping("/api/classes/{id}/gradebook.csv")
    @Operation(summary = "The gradebook for a spreadsheet.")
    void csv(@PathVariable String id, Caller caller, HttpServletResponse response) throws IOException {
        Sheet sheet = sheets.of(id, caller);
        String file = "gradebook-%s.csv".formatted(sheet.group().name());
        GradebookCsv.write(sheet, Downloads.begin(response, Downloads.CSV, file));
    }
}
