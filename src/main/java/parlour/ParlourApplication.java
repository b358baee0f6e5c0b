package parlour;

import java.time.Clock;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.EnableScheduling;
import parlour.clients.terminal.Terminal;
import parlour.platform.copy.CopyCommand;
import parlour.platform.start.AheadOfTime;
import parlour.platform.start.ExitOnDeath;
import parlour.platform.start.LocalService;
import parlour.platform.start.Usage;

@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableScheduling
public class ParlourApplication {

    public static void main(String[] args) {
        if (args.length > 0 && args[0].equals("play")) {
            List<String> rest = List.of(args).subList(1, args.length);
            System.exit(Terminal.play(
                    rest,
                    System.getenv("PARLOUR_TOKEN"),
                    () -> LocalService.start(ParlourApplication.class),
                    System.in,
                    System.out));
        }
        if (args.length > 0 && args[0].equals("copy-to")) {
            System.exit(CopyCommand.run(List.of(args).subList(1, args.length), System.out, System.err));
        }
        Usage.answer(List.of(args), System.out, System.err).ifPresent(System::exit);
        ExitOnDeath.install();
        var application = new SpringApplication(ParlourApplication.class);
        AheadOfTime.applyTo(application);
        application.run(args);
    }

    @Bean
    Clock clock() {
        return Clock.systemUTC();
    }
}
