import java.util.List;
import java.util.UUID;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.HangmanApi;
import org.openapitools.client.api.MastermindApi;
import org.openapitools.client.api.PlayersApi;
import org.openapitools.client.api.StandingsApi;
import org.openapitools.client.model.ChallengeResult;
import org.openapitools.client.model.HangmanGuess;
import org.openapitools.client.model.HangmanOptions;
import org.openapitools.client.model.MastermindChallengeOptions;
import org.openapitools.client.model.MastermindGuess;
import org.openapitools.client.model.MastermindGuessResult;
import org.openapitools.client.model.MastermindOptions;
import org.openapitools.client.model.SignUp;

/** GeneratedClientIT compiles this with the client that it generates, and checks what it prints. */
public class PlayBothGames {

    public static void main(String[] args) throws ApiException {
        var client = new ApiClient();
        client.updateBaseUri(args[0]);
        var signUp = new SignUp().name("gen-" + UUID.randomUUID().toString().substring(0, 8));
        String token = new PlayersApi(client).playersSignUp(null, signUp).getToken();
        client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));

        hangman(new HangmanApi(client));
        mastermind(new MastermindApi(client));
        challenge(new MastermindApi(client));

        var records = new StandingsApi(client).standingsOwnRecords(null);
        say(
                "Record: Hangman %s, Mastermind %s",
                records.getHangman().getWon(), records.getMastermind().getWon());
    }

    private static void hangman(HangmanApi api) throws ApiException {
        String id = api.hangmanCreate(null, new HangmanOptions().word("detective"))
                .getId()
                .toString();
        var first = api.hangmanGuess(id, "first", new HangmanGuess().guess("t"));
        say("Hangman: %s, word %s", first.getProgress(), first.getWord());
        api.hangmanHint(id, null, null);
        var last = api.hangmanGuess(id, null, new HangmanGuess().guess("detective"));
        say("Hangman: %s, word %s", last.getStatus(), last.getWord());
        try {
            api.hangmanGiveUp(id, null);
        } catch (ApiException e) {
            say("Hangman: refused with %s", e.getCode());
        }
    }

    private static void mastermind(MastermindApi api) throws ApiException {
        String id = api.mastermindCreate(null, new MastermindOptions().code("3613"))
                .getId()
                .toString();
        var move = api.mastermindGuess(id, null, new MastermindGuess().guess("1122"));
        say("Mastermind: 1122 gets %s", move.getClue());
        while (move.getStatus() == MastermindGuessResult.StatusEnum.PLAYING) {
            move = api.mastermindGuess(
                    id,
                    null,
                    new MastermindGuess().guess(api.mastermindAdvise(id).getSuggestion()));
        }
        say(
                "Mastermind: %s, code %s, %s saved",
                move.getStatus(),
                move.getCode(),
                api.mastermindList("won", null, null, null, null, null)
                        .getItems()
                        .size());
    }

    private static void challenge(MastermindApi api) throws ApiException {
        String id = api.mastermindCreateChallenge(null, new MastermindChallengeOptions().codes(List.of("3613")))
                .getId()
                .toString();
        var round = api.mastermindNextRound(id, null);
        api.mastermindGuess(round.getId().toString(), null, new MastermindGuess().guess("3613"));
        say(
                "Challenge: round %s, you won %s, results %s",
                round.getRound(),
                api.mastermindFindChallenge(id, null).getYou().getWon(),
                api.mastermindResults(id, null, null).getItems().stream()
                        .map(ChallengeResult::getSecret)
                        .toList());
    }

    private static void say(String format, Object... values) {
        System.out.println(format.formatted(values));
    }
}
