package parlour.words.paste;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.platform.problem.Refusal;
import parlour.platform.view.Lines;
import parlour.rules.SecretEntry;

class PastedListTest {

    /** In a list, {@code ¶} is a line end and {@code »} a tab. An entry is {@code word>clue}. */
    @ParameterizedTest
    @CsvSource(delimiterString = "::", quoteCharacter = '~', textBlock = """
            1. high¶2. every                                    :: high / every ::
            1.»cat¶2.»dog                                       :: cat / dog ::
            •»cat¶•»dog                                         :: cat / dog ::
            \uF0B7»cat¶\uF0B7»dog                               :: cat / dog ::
            o»cat¶o»dog                                         :: cat / dog ::
            - cat¶- dog                                         :: cat / dog ::
            -cat¶-dog                                           :: cat / dog ::
            - [ ] cat¶- [x] dog                                 :: cat / dog ::
            1)cat¶2)dog                                         :: cat / dog ::
            (1) cat¶(2) dog                                     :: cat / dog ::
            1 cat¶2 dog                                         :: cat / dog ::
            1»cat»a pet¶2»dog»it barks                          :: cat>a pet / dog>it barks ::
            a) cat¶b) dog                                       :: cat / dog ::
            i. cat¶ii. dog                                      :: cat / dog ::
            1. because                                          :: because ::
            1. cat¶2. dog¶bird                                  :: cat / dog / bird ::
            1. cat¶2.¶3. dog                                    :: cat / dog :: 2
            1. salt, pepper¶2. ready, steady, go                :: salt, pepper / ready, steady, go ::
            1. cat 2. dog 3. bird                               :: cat / dog / bird ::
            1. cat»3. bird¶2. dog»4. fish                       :: cat / dog / bird / fish ::
            1. moon: reached in 1969. By ship¶2. sun: hot       :: moon>reached in 1969. By ship / sun>hot ::
            1. cat: a pet that¶likes milk¶2. dog: it barks      :: cat>a pet that likes milk / dog>it barks ::
            1. cat¶   - a pet¶2. dog¶   - it barks              :: cat>a pet / dog>it barks ::
            Week 3 spellings¶¶1. high¶2. every                  :: high / every :: 1
            Mrs Lee¶1. high¶2. every¶¶Test on Friday            :: high / every :: 1 5
            Week 3¶high¶every                                   :: high / every :: 1
            Spelling words¶¶high¶every                          :: high / every :: 1
            Animals:¶cat¶Plants:¶fern                           :: cat / fern :: 1 3
            Word¶high¶every                                     :: high / every :: 1
            word¶high¶every                                     :: word / high / every ::
            shopping list¶ice cream                             :: shopping list / ice cream ::
            ice cream¶¶cat¶dog                                  :: ice cream / cat / dog ::
            ~# Pets¶¶* **cat** - a pet¶* `dog` – it barks~      :: cat>a pet / dog>it barks :: 1
            Pets¶====¶[cat](https://example.org)¶_dog_          :: cat / dog :: 1 2
            | Word | Clue |¶|---|---|¶| cat | a pet |           :: cat>a pet :: 1 2
            cat»a small pet¶dog»a pet that barks                :: cat>a small pet / dog>a pet that barks ::
            Word»Clue¶cat»a small pet                           :: cat>a small pet :: 1
            Pets¶Clue»Word¶a small pet»cat                      :: cat>a small pet :: 1 2
            Pets¶¶cat»a pet¶dog»it barks                        :: cat>a pet / dog>it barks :: 1
            Spanish»English¶perro»dog                           :: perro>dog :: 1
            »cat»»a pet¶»dog»»                                  :: cat>a pet / dog ::
            cat»a pet¶»it barks                                 :: cat>a pet :: 2
            cat»a pet»noun¶dog»it barks                         :: cat>a pet / dog>it barks :: 1
            cat»"a small¶pet"¶dog»"it says ""woof""\"           :: cat>a small pet / dog>it says "woof" ::
            cat»"meow" it says¶dog»"woof                        :: cat>"meow" it says / dog>"woof ::
            word,clue¶cat,"small, furry"¶,¶"salt, pepper",      :: cat>small, furry / salt, pepper :: 1
            cat,a small pet¶dog,it barks                        :: cat>a small pet / dog>it barks ::
            sep=;¶Wort;Hinweis¶Katze;klein, weich               :: Katze>klein, weich :: 1 2
            perro = dog¶gato = cat                              :: perro>dog / gato>cat ::
            cat: a small pet¶dog: it barks                      :: cat>a small pet / dog>it barks ::
            cat: a small, furry pet                             :: cat>a small, furry pet ::
            well-known - famous - very¶cat — a pet¶dog          :: well-known>famous - very / cat>a pet / dog ::
            cat     a pet¶ice cream   cold                      :: cat>a pet / ice cream>cold ::
            facts, digest, attract, healthy                     :: facts / digest / attract / healthy ::
            Week 3¶¶facts; digest                               :: facts / digest :: 1
            Spelling words: cat, dog, and ice cream.            :: cat / dog / ice cream :: 1
            cat, dog, bird,¶fish                                :: cat / dog / bird / fish ::
            cat»dog»bird                                        :: cat / dog / bird ::
            perro = dog, gato = cat                             :: perro>dog / gato>cat ::
            cat,¶"dog",¶bird                                    :: cat / dog / bird ::
            "salt, pepper"                                      :: salt, pepper ::
            To be, or not to be                                 :: To be, or not to be ::
            salt, pepper¶ice cream¶well-known¶7 wonders         :: salt, pepper / ice cream / well-known / 7 wonders ::
            salt, pepper¶bread, butter                          :: salt, pepper / bread, butter ::
            7 wonders¶8 legs                                    :: 7 wonders / 8 legs ::
            E. coli¶T. rex                                      :: E. coli / T. rex ::
            Jaws¶1. FC Köln¶Alien: Covenant                     :: Jaws / 1. FC Köln / Alien: Covenant ::
            =A1¶May 1¶snake_case_name                           :: =A1 / May 1 / snake_case_name ::
            ﬁnish                                               :: finish ::
            1234¶0123¶1                                         :: 1234 / 0123 / 1 ::
            1. 1234¶2. 5566¶¶1111                               :: 1234 / 5566 / 1111 ::
            1234, 5566                                          :: 1234 / 5566 ::
            ~#separator:tab¶#html:false¶perro»dog¶gato»cat~     :: perro>dog / gato>cat :: 1 2
            ~#separator:Pipe¶#guid column:1¶#deck column:2¶a7x|Pets|perro|dog~ :: perro>dog :: 1 2 3 4
            ~#separator:Space¶perro "a dog"¶gato cat~           :: perro>a dog / gato>cat :: 1
            ~#ANIMALS¶perro»dog¶#MORE¶gato»cat~                 :: perro>dog / gato>cat :: 1 3
            <b>perro</b>»dog¶<b>gato</b>»cat                    :: perro>dog / gato>cat ::
            <div>caf&eacute;&nbsp;</div>[sound:c.mp3];a<br>drink¶t&#233;;R&D :: café>a drink / té>R&D ::
            "<span style=""color:red"">perro</span>"»dog<img src=a.png> :: perro>dog ::
            perro;dog;Unit 1¶gato;cat;Unit 1                    :: perro>dog / gato>cat :: 1 2
            perro,dog,noun¶gato,cat,noun                        :: perro>dog / gato>cat :: 1 2
            perro; dog; noun¶gato; cat; noun                    :: perro>dog / gato>cat :: 1 2
            Unit 1;perro;dog¶Unit 2;gato;cat                    :: perro>dog / gato>cat ::
            Unit 1¶perro»dog¶Unit 2¶gato»cat                    :: perro>dog / gato>cat :: 1 3
            perro»dog;gato»cat;casa»house;                      :: perro>dog / gato>cat / casa>house ::
            perro,dog;gato,cat                                  :: perro>dog / gato>cat ::
            perro - dog; gato - cat                             :: perro>dog / gato>cat ::
            perro»dog, hound##gato»cat##                        :: perro>dog, hound / gato>cat ::
            Word»Sentence¶there»Put it over there.              :: there>Put it over ____. :: 1
            Word»My notes¶there»not here                        :: there>not here :: 1
            Front,Back¶perro,dog                                :: perro>dog :: 1
            Nr.;Beispiel;Vokabel¶1;Der Hund bellt.;Hund         :: Hund>Der ____ bellt. :: 1
            word, clue¶cat, a pet¶dog, it barks                 :: cat>a pet / dog>it barks :: 1
            word»palabra¶dog»perro                              :: word>palabra / dog>perro ::
            cat»Cats: a category of pet¶art»a part              :: cat>____s: a category of pet / art>a part ::
            猫»猫が好き¶été»L’Été est là                        :: 猫>____が好き / été>L’____ est là ::
            der Hund, die Hunde;dog¶die Katze,die Katzen;cat    :: der Hund, die Hunde>dog / die Katze,die Katzen>cat ::
            der Hund, die Hunde;dog                             :: der Hund, die Hunde>dog ::
            cat»"a pet¶that says ""miaow""¶and purrs"¶dog»it barks :: cat>a pet that says "miaow" and purrs / dog>it barks ::
            cat;"a pet;¶¶b¶c¶d¶e"¶dog;it barks                  :: cat>a pet; b c d e / dog>it barks ::
            1. their (belonging to them)¶2. there (in that place) :: their>belonging to them / there>in that place ::
            • their [belonging to them],¶• there (in that place). :: their>belonging to them / there>in that place ::
            cat»n.»a pet¶run»v.»go fast                         :: cat>a pet / run>go fast :: 1 2
            Hund, der»dog¶das Auto, s»car¶#END                  :: Hund>dog / das Auto>car :: 3
            Spelling»Used in a sentence¶there»Put it there      :: there>Put it ____ :: 1
            high¶every¶their (belonging to them)                :: high / every / their>belonging to them ::
            der Hund, -e»dog¶die Katze, -n»cat                  :: der Hund>dog / die Katze>cat ::
            das Haus, ¨-er = house¶der Lehrer, - = teacher      :: das Haus>house / der Lehrer>teacher ::
            chien (m.)»dog¶maison n.f.»house¶amigo/a»friend¶grand(e)»big :: chien>dog / maison>house / amigo>friend / grand>big ::
            cat /kæt/ (n.): a pet¶run [rʌn]: go fast            :: cat>a pet / run>go fast ::
            run (v.)¶and/or¶'tis                                :: run / and/or / 'tis ::
            Alien: Covenant - a film¶cat - a pet¶dog - it barks :: Alien: Covenant>a film / cat>a pet / dog>it barks ::
            round,secret,clue,played¶1,cat,"a pet, furry",3¶2,'true,'-ish,3 :: cat>a pet, furry / true>-ish :: 1 2 3
            round,secret,clue,played¶1,'0123,,3                 :: 0123 :: 1 2
            ~#separator:tab¶#html:true¶#guid column:1¶#notetype column:2¶#deck column:3¶#tags column:6¶f8Kq]x}Lm2»Basic»Spanish::Unit 1»la mesa»table»furniture¶"Bz#7&k;Pq1"»Basic (and reversed card)»Spanish::Unit 1»la silla»chair»~ :: la mesa>table / la silla>chair :: 1 2 3 4 5 6 7 8
            ~#separator:Pipe¶#html:false¶#tags:french week2¶le pain|bread¶le lait|milk; also a latte~ :: le pain>bread / le lait>milk; also a latte :: 1 2 3
            ~#separator:Colon¶#deck:Tiere¶der Fuchs:fox¶die Eule:owl~ :: der Fuchs>fox / die Eule>owl :: 1 2
            ~#separator:Space¶rojo red¶azul "dark blue"~        :: rojo>red / azul>dark blue :: 1
            ~#separator:;¶#columns:Tags;Front;Back¶#tags column:1¶food;Apfel;apple¶food;Birne;pear~ :: Apfel>apple / Birne>pear :: 1 2 3 4 5
            ~#separator:tab¶#html:true¶#tags column:3¶manzana[sound:manzana.mp3]»"<img src=""apple.jpg""><br>apple"»fruit¶pera&nbsp;»<div>pear</div><div>a green fruit</div>»fruit~ :: manzana>apple / pera>pear a green fruit :: 1 2 3 4 5
            ~# this is my deck¶bonjour;hello¶merci;thank you~   :: bonjour>hello / merci>thank you :: 1
            ~#separator:tab¶#html:true¶The capital of France is {{c1::Paris}}.»¶Bees make {{c1::honey::food}}.»~ :: Paris>The capital of France is ____. / honey>Bees make ____. :: 1 2
            <div><b>l&#x27;eau</b></div>»water¶<font color="#ff0000">le caf&eacute;</font>»coffee &amp; milk :: l'eau>water / le café>coffee & milk ::
            <span style="color: rgb(0, 0, 255);">der</span> Tisch;table¶<span style="color: rgb(255, 0, 0);">die</span> Lampe;lamp :: der Tisch>table / die Lampe>lamp ::
            *perro*»dog¶*gato*»**cat**                          :: perro>dog / gato>cat ::
            le caf&eacute;;coffee¶l&apos;eau;water              :: le café>coffee / l'eau>water ::
            | Word | Meaning |¶|---|---|¶| **brave** | not afraid |¶| **calm** | quiet, still | :: brave>not afraid / calm>quiet, still :: 1 2
            perro-dog;gato-cat                                  :: perro>dog / gato>cat ::
            perro-dog¶gato-cat¶casa-house¶el agua-the water     :: perro>dog / gato>cat / casa>house / el agua>the water ::
            well-known¶mother-in-law¶ice-cream¶banana           :: well-known / mother-in-law / ice-cream / banana ::
            perro»dog; hound;gato»cat;casa»house; home;         :: perro>dog; hound / gato>cat / casa>house; home ::
            perro,dog; hound;gato,cat;casa,house, home;         :: perro>dog; hound / gato>cat / casa>house, home ::
            perro - dog;gato - cat;casa - house;                :: perro>dog / gato>cat / casa>house ::
            perro»dog¶¶gato»cat¶a small pet¶¶casa»house¶¶       :: perro>dog / gato>cat a small pet / casa>house ::
            perro¶dog¶¶gato¶cat¶¶casa¶house¶¶                   :: perro>dog / gato>cat / casa>house ::
            ~perro::dog||gato::cat||casa::house||~              :: perro>dog / gato>cat / casa>house ::
            perro»dog###gato»cat###casa»house                   :: perro>dog / gato>cat / casa>house ::
            perro / dog¶gato / cat¶casa / house                 :: perro>dog / gato>cat / casa>house ::
            osmosis,movement of water, through a membrane¶nucleus,controls the cell¶enzyme,a protein, which speeds up reactions, in cells :: osmosis>movement of water, through a membrane / nucleus>controls the cell / enzyme>a protein, which speeds up reactions, in cells ::
            abate»to lessen; to subside¶benign»kind; harmless¶candid»frank :: abate>to lessen; to subside / benign>kind; harmless / candid>frank ::
            abate,to lessen; to subside¶benign,kind; harmless¶candid,frank :: abate>to lessen; to subside / benign>kind; harmless / candid>frank ::
            perro»dog;gato»cat¶a pet;casa»house;                :: perro>dog / gato>cat a pet / casa>house ::
            perro=dog/gato=cat/casa=house                       :: perro>dog / gato>cat / casa>house ::
            perro => dog¶gato => cat                            :: perro>dog / gato>cat ::
            No.,Word,Part of speech,Definition,Example¶1,brave,adj,"not afraid, bold",She was brave.¶2,harbour,noun,a place for ships,We left the harbour. :: brave>not afraid, bold / harbour>a place for ships :: 1 2 3
            Español;Inglés;Tema¶la manzana;apple;Comida¶el queso;cheese;Comida¶;;¶;; :: la manzana>apple / el queso>cheese :: 1 2 3
            Mot;Nature;Définition¶école;n.f.;lieu où l'on apprend¶courir;v.;aller vite, à pied :: école>lieu où l'on apprend / courir>aller vite, à pied :: 1 2 3
            Vokabeln Klasse 5;;¶;;¶Nr.;Englisch;Deutsch¶1;pencil;Bleistift¶2;rubber;Radiergummi :: pencil>Bleistift / rubber>Radiergummi :: 1 3
            Our farm animals»¶cow»gives milk¶hen»lays eggs¶sheep»gives wool :: cow>gives milk / hen>lays eggs / sheep>gives wool :: 1
            Les animaux de la ferme¶Mot»Indice¶vache»donne du lait¶poule»pond des œufs :: vache>donne du lait / poule>pond des œufs :: 1 2
            sep=;¶Wort;Hinweis¶Sonne;"Sie scheint; sie wärmt"¶Mond;Nachts am Himmel :: Sonne>Sie scheint; sie wärmt / Mond>Nachts am Himmel :: 1 2
            Lernwort»Beispielsatz¶Fahrrad»Mein Fahrrad ist rot.¶Straße»Die Straße ist nass. :: Fahrrad>Mein ____ ist rot. / Straße>Die ____ ist nass. :: 1
            Target word»Student-friendly definition¶enormous»very big¶tiny»very small :: enormous>very big / tiny>very small :: 1
            Definición,Palabra¶"Animal que ladra, fiel",perro¶Animal que maúlla,gato :: perro>Animal que ladra, fiel / gato>Animal que maúlla :: 1
            Unit 1»perro»dog¶Unit 1»gato»cat¶Unit 2»casa»house¶Unit 2»mesa»table :: perro>dog / gato>cat / casa>house / mesa>table ::
            cat»noun»a small pet¶run»verb»to go fast¶red»adjective»a colour :: cat>a small pet / run>to go fast / red>a colour :: 1 2 3
            »»¶»chat»cat¶»chien»dog¶                            :: chat>cat / chien>dog ::
            "Wort";"Bedeutung"¶"Igel";"hat Stacheln;¶schläft im Winter"¶"Hase";"hat ""Löffel""\"¶ :: Igel>hat Stacheln; schläft im Winter / Hase>hat "Löffel" :: 1
            ruler»12" long¶quote»"To be" is one¶pen»writes      :: ruler>12" long / quote>"To be" is one / pen>writes ::
            gehen, ging, gegangen;to go, to walk¶sehen, sah, gesehen;to see :: gehen, ging, gegangen>to go, to walk / sehen, sah, gesehen>to see ::
            Spelling words¶because¶friend¶people                :: because / friend / people :: 1
            run (v) to go fast¶cat (n) a small pet¶happy (adj) feeling good :: run>to go fast / cat>a small pet / happy>feeling good ::
            1. abandon v. to leave behind¶2. brief adj. short¶3. cargo n. goods on a ship :: abandon>to leave behind / brief>short / cargo>goods on a ship ::
            apple /ˈæpl/ Apfel¶bread /bred/ Brot¶to cook /kʊk/ kochen :: apple>Apfel / bread>Brot / to cook>kochen ::
            pencil [ˈpensl]»Bleistift»I write with a pencil.¶school [skuːl]»Schule»My school is big. :: pencil>Bleistift / school>Schule :: 1 2
            pencil»[ˈpensl]»Bleistift¶school»[skuːl]»Schule     :: pencil>Bleistift / school>Schule :: 1 2
            At the market¶¶la pomme – apple¶le poisson – fish¶les légumes (m pl) – vegetables :: la pomme>apple / le poisson>fish / les légumes>vegetables :: 1
            el abuelo ........ grandfather¶la tía ............ aunt¶el primo ....... cousin :: el abuelo>grandfather / la tía>aunt / el primo>cousin ::
            le matin      morning¶le soir       evening¶la nuit       night :: le matin>morning / le soir>evening / la nuit>night ::
            der Apfel, -¨»apple¶das Buch, ¨-er»book¶der Lehrer, –»teacher¶die Lehrerin, -nen»teacher (f.) :: der Apfel>apple / das Buch>book / der Lehrer>teacher / die Lehrerin>teacher (f.) ::
            alto/a»tall¶simpático(a)»nice¶trabajador, -a»hard-working¶poder (ue)»to be able :: alto>tall / simpático>nice / trabajador>hard-working / poder>to be able ::
            heureux, -euse : happy¶petit(e) : small¶un ami (m.) : a friend :: heureux>happy / petit>small / un ami>a friend ::
            Name: ________  Date: ______¶Week 4 spellings¶¶1.»island¶2.»answer¶3.»knight¶¶Test on Friday! :: island / answer / knight :: 1 2 8
            •»photosynthesis: how plants make food¶•»root: takes up water, holds the plant¶•»stem: holds it up :: photosynthesis>how plants make food / root>takes up water, holds the plant / stem>holds it up ::
            a) weather (rain, sun or snow)¶b) whether (if)¶c) wether (a sheep (male)) :: weather>rain, sun or snow / whether>if / wether>a sheep (male) ::
            hear (with your ears)¶here (in this place)¶hair     :: hear>with your ears / here>in this place / hair ::
            1. accept»4. except¶2. affect»5. effect¶3. advice»6. advise :: accept / affect / advice / except / effect / advise ::
            habitat—where an animal lives¶predator—an animal that hunts :: habitat>where an animal lives / predator>an animal that hunts ::
            ~#FRUIT¶manzana;apple¶#VERDURAS¶zanahoria;carrot~   :: manzana>apple / zanahoria>carrot :: 1 3
            FAMILY¶la madre»mother¶el padre»father¶¶SCHOOL¶el libro»book¶la clase»class :: la madre>mother / el padre>father / el libro>book / la clase>class :: 1 5
            to jump»Frogs jump high.¶le chat»Le chat dort.      :: to jump>Frogs ____ high. / le chat>____ dort. ::
            volcano: a mountain that throws out¶lava and ash¶river: water that flows to the sea¶desert: a dry place :: volcano>a mountain that throws out lava and ash / river>water that flows to the sea / desert>a dry place ::
            round,secret,clue,played,won¶1,cat,,4,4¶2,dog,,4,1  :: cat / dog :: 1 2 3
            ~#separator:tab¶#html:true¶#notetype column:1¶#tags column:5¶Basic»le stylo»pen<br>»[sound:s.mp3]»école¶Basic»la règle»<i>ruler</i>»»~ :: le stylo>pen / la règle>ruler :: 1 2 3 4 5 6
            ~#separator:Semicolon¶#columns:English;Deutsch¶#deck:Unit 2¶window;"das Fenster; -"¶door;die Tür~ :: window>das Fenster; - / door>die Tür :: 1 2 3
            <strong>Wasser</strong>,<em>water</em>¶<strong>Brot</strong>,bread :: Wasser>water / Brot>bread ::
            el lápiz,pencil;la goma,eraser, rubber;el papel,paper; :: el lápiz>pencil / la goma>eraser, rubber / el papel>paper ::
            rouge:red|vert:green|bleu:blue                      :: rouge>red / vert>green / bleu>blue ::
            Tiere im Wald¶¶Fuchs;hat ein rotes Fell¶Reh;ist scheu, aber schnell¶Eule;jagt nachts :: Fuchs>hat ein rotes Fell / Reh>ist scheu, aber schnell / Eule>jagt nachts :: 1
            Término;Explicación;Página¶volcán;Montaña que expulsa lava;34¶río;Corriente de agua;35 :: volcán>Montaña que expulsa lava / río>Corriente de agua :: 1 2 3
            N°»Français»Anglais¶1»la plage»beach¶2»la mer»sea   :: la plage>beach / la mer>sea :: 1
            Week,Word,Sentence¶3,friend,"My friend, Sam, is kind."¶3,school,I walk to school. :: friend>My ____, Sam, is kind. / school>I walk to ____. :: 1
            der Stuhl, die Stühle;chair;Lektion 2¶das Bett, die Betten;bed;Lektion 2 :: der Stuhl, die Stühle>chair / das Bett, die Betten>bed :: 1 2
            owl,"flies at night¶¶and hoots"¶bat,""\"blind"" they say" :: owl>flies at night and hoots / bat>"blind" they say ::
            1) to (towards)¶2) too (also; very)¶3) two (2)      :: to>towards / too>also; very / two>2 ::
            die Wohnung, -en   flat¶der Garten, ¨-   garden¶das Zimmer, -   room :: die Wohnung>flat / der Garten>garden / das Zimmer>room ::
            ancient (adj.) – very old¶ruin (n.) – what is left of a building¶explore (v.) – to travel and find out :: ancient>very old / ruin>what is left of a building / explore>to travel and find out ::
            Vocabulaire – Unité 4¶• la gare : station¶• le billet : ticket :: la gare>station / le billet>ticket :: 1
            perro - dog - Unit 1¶gato - cat - Unit 1            :: perro>dog / gato>cat :: 1 2
            der Hund (die Hunde)»dog¶die Maus, ¨e»mouse¶das Pferd, -(e)s, -e»horse :: der Hund>dog / die Maus>mouse / das Pferd>horse ::
            Word List»What it means¶gigantic»very large¶feeble»weak :: gigantic>very large / feeble>weak :: 1
            cat: it meows¶dog¶fish                              :: cat>it meows / dog / fish ::
            1. кот: мяу¶2. пёс¶3. ёж                            :: кот>мяу / пёс / ёж ::
            cat¶dog¶Hund = Tier                                 :: cat / dog / Hund>Tier ::
            co-ordinate¶re-enter¶co-own                         :: co-ordinate / re-enter / co-own ::
            well-known, self-made, x-ray                        :: well-known / self-made / x-ray ::
            Hund¶Katze»cat¶Maus»mouse                           :: Hund / Katze>cat / Maus>mouse ::
            Verb»Doing word¶Noun»Naming word                    :: Verb>Doing word / Noun>Naming word ::
            cat¶dog¶¶fox¶owl¶bee¶¶ant¶fly                       :: cat / dog / fox / owl / bee / ant / fly ::
            uno»1¶dos»2                                         :: uno>1 / dos>2 ::
            cat,a pet;¶dog,it barks;                            :: cat>a pet / dog>it barks ::
            perro;dog;¶gato;cat;                                :: perro>dog / gato>cat ::
            ~#separator:tab¶#html:true¶#tags column:3¶perro»dog»animals::pets~ :: perro>dog :: 1 2 3 4
            Word»Sentence¶to»Go to bed.¶a»It is a cat.          :: to>Go ____ bed. / a>It is ____ cat. :: 1
            perro»dog,gato»cat,casa»house,                      :: perro>dog / gato>cat / casa>house ::
            cat,"a pet¶¶that purrs"¶dog,"it barks"              :: cat>a pet that purrs / dog>it barks ::
            der Hund, -e - dog¶die Katze, -n - cat              :: der Hund>dog / die Katze>cat ::
            der Hund, -e¶die Katze, -n¶das Haus, -¨er           :: der Hund / die Katze / das Haus ::
            der Mann, -"er»man¶das Kind (-er)»child             :: der Mann>man / das Kind>child ::
            der Hund, die Hunde; dog¶die Katze, die Katzen; cat :: der Hund, die Hunde>dog / die Katze, die Katzen>cat ::
            their (belonging to them), there (in that place)    :: their>belonging to them / there>in that place ::
            run (verb): to go fast¶cat (noun): a pet            :: run>to go fast / cat>a pet ::
            "salt, pepper"¶"say ""hi""\"                        :: salt, pepper / say "hi" ::
            perro;dog;gato;cat                                  :: perro / dog / gato / cat ::
            perro»dog¶¶gato»cat¶¶casa»house¶¶                   :: perro>dog / gato>cat / casa>house ::
            ANIMALS¶¶perro - dog¶gato - cat                     :: perro>dog / gato>cat :: 1
            word,clue¶cat, a pet¶dog,it barks, loudly           :: cat>a pet / dog>it barks, loudly :: 1
            """)
    void aListIsReadAsItsAuthorMeantIt(String list, String entries, String skippedLines) {
        PastedList read = read(list, null);

        assertThat(entries(read)).isEqualTo(entries);
        assertThat(read(list, read.layout()).items()).isEqualTo(read.items());
        assertThat(read.skipped().stream().map(line -> "" + line.line()).collect(joining(" ")))
                .isEqualTo(requireNonNullElse(skippedLines, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "::", quoteCharacter = '~', textBlock = """
            dog»perro¶cat»gato        ::       ::       :: 2 ::   :: perro>dog / gato>cat
            dog: perro¶cat: gato      ::       ::       ::   :: 1 :: perro>dog / gato>cat
            perro;dog;noun            :: ;     ::       ::   :: 3 :: perro>noun
            1»perro»dog¶2»gato»cat    :: tab   ::       :: 3 :: 2 :: dog>perro / cat>gato
            perro»dog¶gato»cat        ::       ::       ::   :: 0 :: perro / gato
            Word»Clue¶perro»dog       ::       ::       :: 2 :: 1 :: dog>perro
            cat, a pet¶dog, it barks  :: comma ::       ::   ::   :: cat>a pet / dog>it barks
            Alien: Covenant¶Mad: Max  :: ~~    ::       ::   ::   :: Alien: Covenant / Mad: Max
            salt, pepper              ::       :: \\n   ::   ::   :: salt, pepper
            perro-dog/gato-cat        :: -     :: /     ::   ::   :: perro>dog / gato>cat
            a: b: c¶d: e: f           :: ~:~   ::       :: 3 :: 1 :: c>a / f>d
            perro¶dog¶¶gato¶cat       :: \\n   :: \\n\\n ::  ::   :: perro>dog / gato>cat
            cat dog bird              ::       :: space ::   ::   :: cat / dog / bird
            """)
    void aLayoutSaysHowToReadIt(
            String list, String separator, String rowSeparator, Integer word, Integer clue, String entries) {
        assertThat(entries(read(list, new Layout(separator, rowSeparator, word, clue))))
                .isEqualTo(entries);
    }

    @ParameterizedTest
    @CsvSource({
        ";, ;, , , layout.same-separator",
        ", '', , , layout.same-separator",
        ", , 1, 1, layout.same-column",
        ", , 0, , field.out-of-range",
        ", , 3, , field.out-of-range",
        ", , , -1, field.out-of-range",
        "abcdefghijk, , , , field.too-long"
    })
    void aLayoutThatDoesNotFitIsRefused(String separator, String rows, Integer word, Integer clue, String reason) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> read("perro»dog", new Layout(separator, rows, word, clue)))
                .matches(refusal -> refusal.detail().key().equals(reason));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<?xml version=\"1.0\"?>¶<kvtml>",
                "<words><word>cat</word></words>",
                "¶<!DOCTYPE html>",
                "[\"cat\", \"dog\"]",
                "{\\rtf1 cat}"
            })
    void aDocumentsCodeIsNoList(String document) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> read(document, null))
                .matches(refusal -> refusal.detail().key().equals("paste.not-a-list"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ";", ",", " ", "\t", "(", " (a)", ",\"", "\"\"", "<a", "&", "*", ", -", "/", ":", "1. ", "a", "[sound:",
                "-", " n.", "{{c1::"
            })
    @Timeout(20)
    void aLongLineOfAnythingIsReadInLinearTime(String bit) {
        String line = "ab" + bit.repeat(100_000 / bit.length());

        assertThat(Stream.of(line, line + "c¶d", (line.substring(0, 999) + "¶").repeat(100)))
                .allSatisfy(list -> {
                    Throwable refused = catchThrowable(() -> read(list, null));
                    assertThat(refused == null || refused instanceof Refusal)
                            .as("%s", refused)
                            .isTrue();
                });
    }

    @Test
    void whateverIsPastedNoLineIsDroppedOrChangedWithoutAWord() {
        List<String> bits = List.of(
                "cat", "Word", "Clue", "Week 3", "1", "2", "1. ", "2. ", "a) ", "b) ", "- ", "•", " ", "   ", "\t", ",",
                ", ", ";", ": ", ":", "=", "|", "\"", "**", "# ", "---", "ﬁ", ".", "and ", " (", ")", "<b>", ", -e",
                "'");
        var random = new Random(17);
        for (int run = 0; run < 10_000; run++) {
            String[] lines = Stream.generate(() -> random.ints(random.nextInt(6), 0, bits.size())
                            .mapToObj(bits::get)
                            .collect(joining()))
                    .limit(1 + random.nextInt(4))
                    .toArray(String[]::new);

            PastedList read = read(String.join("¶", lines), null);

            Set<Integer> told = new HashSet<>();
            read.skipped().forEach(skipped -> told.add(skipped.line()));
            read.changes().forEach(change -> told.addAll(change.lines()));
            read.items().stream()
                    .filter(item -> item.entry()
                            .equals(new SecretEntry(lines[item.line() - 1]
                                    .replaceAll("\\s+", " ")
                                    .strip())))
                    .forEach(item -> told.add(item.line()));
            assertThat(IntStream.rangeClosed(1, lines.length).filter(n -> lines[n - 1].matches(".*[\\p{L}\\d].*")))
                    .as("%s gave %s", List.of(lines), read)
                    .allMatch(told::contains);
        }
    }

    private static PastedList read(String list, Layout layout) {
        return PastedList.read(new Lines(List.of(list.replace('»', '\t').split("¶", -1))), layout);
    }

    private static String entries(PastedList read) {
        return read.items().stream()
                .map(PastedList.Item::entry)
                .map(entry -> entry.secret() + (entry.clue() == null ? "" : ">" + entry.clue()))
                .collect(joining(" / "));
    }
}
