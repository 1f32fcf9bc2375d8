package dev.typeathon.ui.care;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Slip;
import dev.typeathon.command.players.Staff;
import dev.typeathon.command.rosters.PupilAccounts;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Parts;
import java.util.function.Function;

/** What a class's pages may show of a pupil's account, and do for it. */
@SpringComponent
public class PupilCare {
    private final PupilAccounts pupils;

    PupilCare(PupilAccounts pupils) {
        this.pupils = pupils;
    }

    /** Each is empty if there is none, or if it is not for this teacher. */
    public Function<Account, String> fullNamesFor(Staff staff) {
        return pupils.fullNamesFor(staff);
    }

    public boolean mayReset(Staff staff, Account account) {
        return pupils.mayReset(staff, account);
    }

    /** A button that resets the password, and gives way to the new one. */
    public Component resetButton(Account account) {
        var place = new Div();
        place.getElement().setAttribute("aria-live", "polite");
        place.add(AdminParts.rowButton("Reset password", account.name(), () -> {
            Slip slip = pupils.resetPassword(Caller.current().staff(), account);
            place.removeAll();
            place.add(shown(slip));
        }));
        return place;
    }

    static Component shown(Slip slip) {
        return new Div(
                Parts.figure(slip.password(), "One-time password. It is shown only now."),
                AdminParts.unkept("The one-time password is no longer shown. If nobody noted it, reset it again."));
    }
}
