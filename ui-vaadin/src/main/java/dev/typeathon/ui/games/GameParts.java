package dev.typeathon.ui.games;

import dev.typeathon.ui.boards.Board;
import dev.typeathon.ui.frame.HelpSection;
import dev.typeathon.ui.frame.NavigationLink;
import dev.typeathon.ui.profile.ProfileSection;
import java.util.List;

/** All that one game adds to the pages and routes that the games share. */
public record GameParts(
        NavigationLink link,
        KindOfGame api,
        Replay replay,
        ProfileSection profile,
        List<Board> boards,
        HelpSection help) {}
