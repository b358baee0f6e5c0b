package parlour.platform.web;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Locale;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.LocaleResolver;
import org.springframework.web.servlet.i18n.AcceptHeaderLocaleResolver;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/** Has Spring and Jackson follow the {@link ReaderLanguage}. */
@Configuration(proxyBeanMethods = false)
class LanguageConfiguration {

    @Bean
    LocaleResolver localeResolver() {
        return new AcceptHeaderLocaleResolver() {
            @Override
            public Locale resolveLocale(HttpServletRequest request) {
                return ReaderLanguage.of(request).locale();
            }
        };
    }

    /** A sentence is worded in the writer's locale: {@code mapper.writer().with(locale)}. */
    @Bean
    JsonMapperBuilderCustomizer sentencesAsText() {
        var wording = new ValueSerializer<Sentence>() {
            @Override
            public void serialize(Sentence sentence, JsonGenerator json, SerializationContext context) {
                json.writeString(Phrasebook.of(context.getLocale()).say(sentence));
            }
        };
        return mapper -> mapper.defaultLocale(Locale.ENGLISH)
                .addModule(new SimpleModule("sentences").addSerializer(Sentence.class, wording));
    }
}
