package dev.typeathon.infra.players;

import dev.typeathon.command.Commands;
import dev.typeathon.command.players.AccountAdministration;
import dev.typeathon.command.players.AccountDeletion;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.Authentication;
import dev.typeathon.command.players.FinishErasure;
import dev.typeathon.command.players.GuestErasure;
import dev.typeathon.command.players.NicknameJoin;
import dev.typeathon.command.players.OrganiserSetup;
import dev.typeathon.command.players.PasswordPolicy;
import dev.typeathon.command.players.Registration;
import dev.typeathon.command.rosters.ClassEnrolment;
import dev.typeathon.command.rosters.PupilAccounts;
import dev.typeathon.command.rosters.RosterEnrolment;
import dev.typeathon.ui.access.Site;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** The command side knows no Spring, so its use cases for accounts are named here. */
@Configuration(proxyBeanMethods = false)
@Import({
    AccountAdministration.class,
    AccountDeletion.class,
    Authentication.class,
    ClassEnrolment.class,
    FinishErasure.class,
    GuestErasure.class,
    NicknameJoin.class,
    OrganiserSetup.class,
    PasswordPolicy.class,
    PupilAccounts.class,
    RosterEnrolment.class
})
class PlayerWiring {
    @Bean
    Registration registration(Commands commands, Accounts accounts, PasswordPolicy passwords, Site site) {
        return new Registration(commands, accounts, passwords, site.membersOnly());
    }
}
