package parlour.contest.challenge.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeStore;
import parlour.people.account.Caller;
import parlour.people.account.OperatorAsHost;
import parlour.people.account.Players;
import parlour.people.group.Groups;
import parlour.platform.storage.Ids;
import parlour.play.game.SavedGames;

/** Has the operator stand in for a group's host, on the routes that are marked {@link OperatorAsHost}. */
@Component
class StandingIn implements HandlerInterceptor, WebMvcConfigurer {
    private static final int AFTER_AUTHENTICATION = 1;

    private final ChallengeStore challenges;
    private final SavedGames games;
    private final Groups groups;
    private final Players players;

    StandingIn(ChallengeStore challenges, SavedGames games, Groups groups, Players players) {
        this.challenges = challenges;
        this.games = games;
        this.groups = groups;
        this.players = players;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).order(AFTER_AUTHENTICATION);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getAttribute(Caller.ATTRIBUTE) instanceof Caller caller
                && caller.isOperator()
                && handler instanceof HandlerMethod route
                && route.hasMethodAnnotation(OperatorAsHost.class)) {
            groupIn(request)
                    .map(group -> groups.find(group).host())
                    .map(players::named)
                    .map(host -> new Caller(caller.address(), caller.token(), null, host, true))
                    .ifPresent(asHost -> request.setAttribute(Caller.ATTRIBUTE, asHost));
        }
        return true;
    }

    private Optional<String> groupIn(HttpServletRequest request) {
        return request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE) instanceof Map<?, ?> path
                        && path.get("id") instanceof String id
                ? Ids.parse(id).flatMap(this::groupOf).map(UUID::toString)
                : Optional.ofNullable(request.getParameter("group"));
    }

    /** The id is that of a shared game, of a round or of a challenge. */
    private Optional<UUID> groupOf(UUID id) {
        return games.groupOf(id)
                .or(() -> challenges.find(games.challengeOf(id).orElse(id)).map(Challenge::groupId));
    }
}
