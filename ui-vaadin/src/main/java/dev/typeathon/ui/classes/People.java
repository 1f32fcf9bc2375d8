package dev.typeathon.ui.classes;

import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The accounts behind a class's ids. */
final class People {
    private People() {}

    static List<Account> byName(Set<String> players, Accounts accounts) {
        return players.stream()
                .flatMap(player -> accounts.withId(player).stream())
                .sorted(Comparator.comparing(Account::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    static List<String> names(Set<String> players, Accounts accounts) {
        return byName(players, accounts).stream().map(Account::name).toList();
    }
}
