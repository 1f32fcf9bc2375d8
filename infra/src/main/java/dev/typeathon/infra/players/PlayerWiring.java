package dev.typeathon.infra.players;

import dev.typeathon.command.players.NicknameJoin;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** The command side knows no Spring, so its use cases for accounts are named here. */
@Configuration(proxyBeanMethods = false)
@Import(NicknameJoin.class)
class PlayerWiring {}
