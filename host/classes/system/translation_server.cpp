// The locale. There are no translations, so each message stands for itself.

#include "host/classes/field_methods.hpp"
#include "host/classes/system/models.hpp"
#include "host/classes/system/project_settings.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/objects/world.hpp"
#include "host/values/text/editing.hpp"

namespace fake_godot::host {
namespace {

class TranslationSingleton : public Object {
public:
    // Not the machine's, so that a test gives the same answers everywhere.
    TranslationSingleton() {
        const auto chosen = singleton<ProjectSettings>().setting("internationalization/locale/test").as<String>();
        set_locale(chosen.empty() ? "en" : chosen);
    }

    void set_locale(const String& name) { locale = get_slice(replace(name, U"-", U"_"), U".", 0); }

    String locale;
};

template <class Answer>
Answer untranslated(const char* subject, const Answer& answer) {
    const Variant files = singleton<ProjectSettings>().setting("internationalization/locale/translations");
    if (!files.as<PackedStringArray>().empty()) report_unsupported(subject, "the project's translations");
    return answer;
}

constexpr NativeFunction translation_methods[] = {
    method<&TranslationSingleton::set_locale>("set_locale"),
    field_getter<&TranslationSingleton::locale>("get_locale"),
    field_getter<&TranslationSingleton::locale>("get_tool_locale"),
    method("get_loaded_locales",
           [](const Object& /*self*/) {
               return untranslated("TranslationServer.get_loaded_locales", PackedStringArray());
           }),
    method("translate",
           [](const Object& /*self*/, const StringName& message, const StringName& /*context*/) {
               return untranslated("TranslationServer.translate", message);
           }),
    method("translate_plural",
           [](const Object& /*self*/, const StringName& one, const StringName& many, int count,
              const StringName& /*context*/) {
               return untranslated("TranslationServer.translate_plural", count == 1 ? one : many);
           }),
};

}  // namespace

constinit const ClassModel translation_server_model =
    model_of<TranslationSingleton, Object, translation_methods>("TranslationServer");

}  // namespace fake_godot::host
