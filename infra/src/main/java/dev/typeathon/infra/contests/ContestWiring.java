package dev.typeathon.infra.contests;

import dev.typeathon.command.Commands;
import dev.typeathon.command.contests.ContestAdministration;
import dev.typeathon.command.contests.ContestCopying;
import dev.typeathon.command.contests.ContestEntry;
import dev.typeathon.command.contests.ContestIndex;
import dev.typeathon.command.contests.CutOffGames;
import dev.typeathon.command.contests.DeadlineMonitor;
import dev.typeathon.command.contests.Deadlines;
import dev.typeathon.command.contests.Evidence;
import dev.typeathon.command.contests.QuizPlay;
import dev.typeathon.command.contests.RaceHosting;
import dev.typeathon.command.contests.RaceIndex;
import dev.typeathon.command.contests.SettleContests;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.NicknameJoin;
import dev.typeathon.events.EventLog;
import dev.typeathon.ui.access.Site;
import java.time.Clock;
import java.time.InstantSource;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.random.RandomGenerator;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Contests' use cases and reactions. */
@Configuration(proxyBeanMethods = false)
class ContestWiring implements DisposableBean {
    /** Commands that wait together share one commit. */
    private static final int COMMANDS_AT_ONCE = 32;

    private final ExecutorService senders =
            Executors.newFixedThreadPool(COMMANDS_AT_ONCE, new CustomizableThreadFactory("contests-"));

    @Bean
    Evidence evidence(EventLog log, Uptime uptime) {
        return new Evidence(log, uptime);
    }

    @Bean
    ContestAdministration contestAdministration(
            Commands commands, Accounts accounts, RandomGenerator random, Site site) {
        return new ContestAdministration(commands, accounts, random, site.membersOnly());
    }

    @Bean
    ContestEntry contestEntry(Commands commands, NicknameJoin nicknames, Site site) {
        return new ContestEntry(commands, nicknames, site.membersOnly());
    }

    @Bean
    QuizPlay quizPlay(Commands commands, InstantSource clock) {
        return new QuizPlay(commands, clock);
    }

    @Bean
    RaceHosting raceHosting(
            Commands commands, RaceIndex index, EventLog log, Accounts accounts, RandomGenerator random) {
        return new RaceHosting(commands, index, log, accounts, random);
    }

    @Bean
    ContestCopying contestCopying(
            Commands commands, ContestAdministration administration, RaceHosting races, Clock clock, Site site) {
        return new ContestCopying(commands, administration, races, clock, site.membersOnly());
    }

    @Bean(initMethod = "settleUndecided")
    SettleContests settleContests(Commands commands, EventLog log, ContestIndex index, Deadlines deadlines) {
        return new SettleContests(commands, log, index, deadlines);
    }

    @Bean
    CutOffGames cutOffGames(Commands commands, EventLog log, Deadlines deadlines) {
        return new CutOffGames(commands, log, deadlines, senders);
    }

    @Bean
    DeadlineMonitor deadlineMonitor(Deadlines deadlines, SettleContests contests, Commands commands, Uptime uptime) {
        return new DeadlineMonitor(deadlines, contests, commands, uptime, senders);
    }

    @Override
    public void destroy() {
        senders.shutdown();
    }
}
