package dev.typeathon.ui.care;

import dev.typeathon.command.players.AccountAdministration;
import dev.typeathon.command.players.Roll;
import dev.typeathon.command.rosters.RosterEnrolment;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.frame.AdminSection;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;

/** The tabs of {@code /admin} in which players are looked after. */
@Configuration(proxyBeanMethods = false)
class CareSections {
    @Bean
    @Order(20)
    AdminSection playersSection(Roll roll, AccountAdministration administration) {
        return AdminSection.of("Players", () -> new PlayerList(roll, administration));
    }

    @Bean
    @Order(21)
    AdminSection rosterSection(RosterEnrolment enrolment, Site site) {
        return AdminSection.of("Roster", () -> new RosterPanel(enrolment, site));
    }
}
