package dev.typeathon.ui.care;

import dev.typeathon.command.players.AccountAdministration;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.Roll;
import dev.typeathon.ui.frame.AdminSection;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;

/** The tabs of {@code /admin} in which players are looked after. */
@Configuration(proxyBeanMethods = false)
class CareSections {
    @Bean
    @Order(20)
    AdminSection playersSection(Roll roll, Accounts accounts, AccountAdministration administration) {
        return AdminSection.of("Players", () -> new PlayerList(roll, accounts, administration));
    }

    @Bean
    @Order(21)
    AdminSection rosterSection(RosterPanels rosters) {
        var task = new AdminSection.Task(
                "Add a class", "Upload a list of students, and print a slip with a password for each.");
        return AdminSection.of("Roster", List.of(task), () -> rosters.forClass(null, () -> {}));
    }
}
