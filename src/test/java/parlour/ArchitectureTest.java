package parlour;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaAnnotation;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.CanBeAnnotated;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import jakarta.persistence.Entity;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.stereotype.Service;

class ArchitectureTest {

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            // What packaging generates has two underscores in its name.
            .withImportOption(location -> !location.matches(Pattern.compile(".*__\\w+(\\$\\w+)*\\.class")))
            .importPackages("parlour");

    private static final String[] PLAIN_JAVA = {
        "parlour.rules", "parlour.words.letters", "parlour.games.*.engine..", "parlour.games.*.coach.."
    };

    /** From the bottom up. Each may use only those before it. */
    private static final List<String> LAYERS =
            List.of("platform", "rules", "people", "words", "play", "contest", "live", "games", "clients", "migration");

    /** The ways to a clock or to chance within the packages that plain Java may use. */
    private static final String IMPURE = "java\\.lang\\.System\\.(currentTimeMillis|nanoTime).*"
            + "|java\\.lang\\.(Strict)?Math\\.random.*"
            + "|java\\.util\\.(Random|SplittableRandom|Date)\\.<init>\\(\\)"
            + "|java\\.util\\.(UUID\\.randomUUID|Calendar|concurrent\\.ThreadLocalRandom).*"
            + "|java\\.util\\.Collections\\.shuffle\\(java\\.util\\.List\\)"
            + "|java\\.util\\.random\\.RandomGenerator(Factory)?\\.(getDefault|of).*";

    @Test
    void aLayerUsesOnlyThoseBelowIt() {
        String[] all = packagesOf(LAYERS);
        classes()
                .that()
                .resideOutsideOfPackage("parlour")
                .should()
                .resideInAnyPackage(all)
                .check(PRODUCT);
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage(all[i])
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packagesOf(LAYERS.subList(i + 1, LAYERS.size())))
                    .check(PRODUCT);
        }
    }

    private static String[] packagesOf(List<String> layers) {
        return layers.stream().map(layer -> "parlour." + layer + "..").toArray(String[]::new);
    }

    @Test
    void theFeaturesOfALayerHaveNoCycles() {
        slices().matching("parlour.(*).(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void enginesAndCoachesArePlainJava() {
        classes()
                .that()
                .resideInAnyPackage(PLAIN_JAVA)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "",
                        "java.lang..",
                        "java.text",
                        "java.util..",
                        "org.jspecify.annotations",
                        "com.ibm.icu..",
                        "com.github.benmanes.caffeine.cache",
                        "parlour.rules",
                        "parlour.platform.problem",
                        "parlour.platform.text",
                        "parlour.games.*.engine..",
                        "parlour.games.*.coach..",
                        "parlour.words.letters",
                        "parlour.words.catalogue")
                .check(PRODUCT);
    }

    @Test
    void enginesAndCoachesHaveNoClockOrChanceOfTheirOwn() {
        noClasses()
                .that()
                .resideInAnyPackage(PLAIN_JAVA)
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        "it reads a clock or makes randomness",
                        (JavaAccess<?> access) ->
                                access.getTarget().getFullName().matches(IMPURE)))
                .check(PRODUCT);
    }

    @Test
    void sharedPackagesKnowNeitherGame() {
        noClasses()
                .that()
                .resideOutsideOfPackage("parlour.games..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("parlour.games..")
                .check(PRODUCT);
    }

    @Test
    void aTransactionThatWritesIsTheWriters() {
        var writes = DescribedPredicate.<JavaAnnotation<?>>describe(
                "@Transactional without readOnly",
                annotation -> annotation.getRawType().getSimpleName().equals("Transactional")
                        && !annotation.get("readOnly").equals(Optional.of(true)));
        String reason = "only a command handed to Writer is durable when it is answered";

        noClasses().should().beAnnotatedWith(writes).because(reason).check(PRODUCT);
        noMethods().should().beAnnotatedWith(writes).because(reason).check(PRODUCT);
    }

    @Test
    void onlyATransactionChangesStoredData() {
        noClasses()
                .that()
                .resideOutsideOfPackages("parlour.platform.storage..", "parlour.platform.copy")
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        "it changes stored data",
                        (JavaAccess<?> access) -> access.getTarget()
                                .getFullName()
                                .matches("jakarta\\.persistence\\..*\\.(persist|merge|remove|executeUpdate)\\(.*")))
                .check(PRODUCT);
        noMethods().should().beAnnotatedWith(Modifying.class).check(PRODUCT);
    }

    @Test
    void nothingKeepsStateInAThread() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .areAssignableTo(ThreadLocal.class)
                .check(PRODUCT);
    }

    @Test
    void onlyOnePackageKnowsEachDatabasesInternals() {
        noClasses()
                .that()
                .resideOutsideOfPackage("parlour.platform.storage.h2")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.h2..")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideOutsideOfPackage("parlour.platform.storage.postgres")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.postgresql..")
                .check(PRODUCT);
    }

    @Test
    void onlyOnePackageKnowsTomcatsInternals() {
        noClasses()
                .that()
                .resideOutsideOfPackage("parlour.platform.web.tomcat")
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("org.apache.catalina..", "org.apache.coyote..", "org.apache.tomcat..")
                                // What a servlet request throws for a query that it cannot read.
                                .and(not(simpleName("InvalidParameterException"))))
                .check(PRODUCT);
    }

    @Test
    void servicesKnowNothingOfTheWebAndAreNotExtended() {
        noClasses()
                .that()
                .areAnnotatedWith(Service.class)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..web..", "jakarta.servlet..")
                .check(PRODUCT);
        noClasses()
                .that()
                .areNotAnnotatedWith(Service.class)
                .should()
                .beAssignableTo(CanBeAnnotated.Predicates.annotatedWith(Service.class))
                .check(PRODUCT);
    }

    @Test
    void aFeatureKeepsItsEntitiesToItself() {
        assertThat(PRODUCT.stream().filter(type -> type.isAnnotatedWith(Entity.class)))
                .isNotEmpty()
                .allSatisfy(entity -> assertThat(entity.getDirectDependenciesToSelf())
                        .allMatch(use -> featureOf(use.getOriginClass()).equals(featureOf(entity))));
    }

    /** Such as {@code parlour.contest.challenge}, for every package under it. */
    private static List<String> featureOf(JavaClass type) {
        return Stream.of(type.getPackageName().split("\\.")).limit(3).toList();
    }

    @Test
    void theGamesDoNotKnowEachOther() {
        slices().matching("parlour.games.(*)..").should().notDependOnEachOther().check(PRODUCT);
    }
}
