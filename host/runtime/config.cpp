#include "host/runtime/config.hpp"

#include <algorithm>

#include "host/api/data_error.hpp"
#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/diagnostics/rules/process.hpp"
#include "host/objects/call_hooks.hpp"
#include "host/objects/class_record.hpp"
#include "host/objects/object.hpp"
#include "host/platform/per_host.hpp"
#include "host/runtime/manifest_file.hpp"
#include "host/runtime/project.hpp"
#include "host/runtime/rule_catalogue.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace {

class CannedAnswers : public MethodInterceptor {
public:
    void add(const Config::Answer& answer) {
        answers_.push_back({StringName(answer.class_name), StringName(answer.method), answer.value});
    }

    bool watches(const MethodBind& method) override {
        return std::ranges::any_of(answers_, [&](const Named& answer) { return answer.method == method.name(); });
    }

    Variant intercept(const MethodBind& method, Object* self, Arguments arguments, CallError& error) override {
        const ClassRecord& receiver = self ? self->type() : method.owner();
        for (const Named& answer : answers_) {
            if (answer.method == method.name() && receiver.inherits(answer.class_name))
                return duplicate(answer.value, true);
        }
        return method.invoke(self, arguments, error);
    }

    ~CannedAnswers() override { set_method_interceptor(nullptr); }

private:
    struct Named {
        StringName class_name;
        StringName method;
        Variant value;
    };

    std::vector<Named> answers_;
};

PerHost<CannedAnswers> canned_answers;

const api::Function* engine_method_named(const api::ExtensionApi& api, const Config::Answer& answer) {
    const api::Class* owner = api.classes.find(answer.class_name);
    return owner ? api::find_method(api, *owner, answer.method) : nullptr;
}

}  // namespace

Config Config::read(const std::string& path) {
    Config config;
    config.path_ = path;
    std::string text = read_project_file(path).value_or("");
    if (text.empty()) throw api::DataError(path + " is empty or cannot be read.");
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    if (!text.contains('\n')) std::replace(text.begin(), text.end(), '\r', '\n');

    TextReader reader(TextSource{String(text)}, {.skip_objects = true});
    const std::optional<TextStatement> first = reader.next();
    const auto refuse_stray_text = [&](const TextStatement& statement) {
        if (statement.kind == TextStatement::tag) return;
        if (statement.equals_line == statement.line && !statement.name.view().starts_with(U'#')) return;
        config.fail(statement.line, "this is neither a section nor a key; comments start with ';'");
    };
    if (first) refuse_stray_text(*first);
    if (!first || first->name != "format_version") {
        config.fail(first ? first->line : 1, concat("the file must start with format_version = 1",
                                                    first ? concat(", not with \"", first->name, '"') : ""));
    }
    if (!first->value.is<int64_t>()) config.fail(first->line, "format_version is a whole number, without quotes");
    if (first->value != Variant(config_format_version)) {
        config.fail(first->line, concat("format_version is ", first->value, ", and this fake-godot reads only 1"));
    }
    std::string section;
    while (const std::optional<TextStatement> statement = reader.next()) {
        if (statement->kind == TextStatement::tag) {
            section = statement->name.utf8();
        } else {
            refuse_stray_text(*statement);
            config.add(section, statement->name.utf8(), statement->value, statement->line);
        }
    }
    if (const auto& error = reader.error()) config.fail(error->line, error->message);
    return config;
}

void Config::fail(int line, const std::string& cause) const {
    throw api::DataError(concat(path_, ':', line, ": ", cause));
}

void Config::add(const std::string& section, const std::string& key, const Variant& value, int line) {
    if (section == "suppress") return add_suppressions(key, value, line);
    if (section == "answers") return add_answer(key, value, line);
    if (section != "exercise" || key != "skip") {
        fail(line, concat(key, " in [", section,
                          "] means nothing. There are [suppress], [answers], and skip in [exercise]."));
    }
    for (const std::string& name : names_in(value, line)) unexercised_.insert(name);
}

std::vector<std::string> Config::names_in(const Variant& value, int line) const {
    std::vector<std::string> names;
    for (const Variant& name : value.is<Array>() ? value.get<Array>() : Array::of({value})) {
        if (!name.is<String>()) fail(line, "expected a quoted name, or a list of them");
        names.push_back(name.utf8());
    }
    return names;
}

void Config::add_suppressions(const std::string& rule, const Variant& scopes, int line) {
    if (!find_rule(rule)) fail(line, unknown_rule_text(rule));
    if (rule.starts_with("manifest/") || rule.starts_with("process/") || rule.starts_with("load/entry") ||
        rule.starts_with("load/library") || rule.starts_with("load/function") || rule == "load/unresolved-symbol") {
        fail(line, rule + " cannot be suppressed, because a run does not go on after it");
    }
    for (const std::string& scope : names_in(scopes, line)) suppressions_.push_back({rule, scope, line});
}

void Config::add_answer(const std::string& method, const Variant& value, int line) {
    const size_t dot = method.find('.');
    const Answer answer{method.substr(0, dot), dot == std::string::npos ? "" : method.substr(dot + 1), value};
    const api::Function* declared = engine_method_named(*profile().api, answer);
    for (const api::ExtensionApi* other : api::embedded_apis()) {
        if (!declared) declared = engine_method_named(*other, answer);
    }
    if (!declared) fail(line, concat("no version of Godot has a method ", method, "; write it as Class.method"));
    const api::Type& result = *declared->result;
    if (result.variant_type != VariantType::Nil && !can_convert_strict(value.type(), result.variant_type)) {
        fail(line,
             concat(method, " returns ", result.spelling, ", and the answer is of type ", type_name(value.type())));
    }
    answers_.push_back(answer);
}

bool Config::Suppression::covers(const Finding& finding) const {
    return finding.rule == rule && (scope == "*" || finding.subject == scope ||
                                    finding.subject.starts_with(scope + '.') || finding.location.module == scope);
}

bool Config::suppresses(const Finding& finding) const {
    return std::ranges::any_of(suppressions_,
                               [&](const Suppression& suppression) { return suppression.covers(finding); });
}

void Config::apply_to(std::vector<Finding>& findings) {
    for (Suppression& suppression : suppressions_) {
        for (const Finding& finding : findings)
            suppression.was_used = suppression.was_used || suppression.covers(finding);
    }
    std::erase_if(findings, [&](const Finding& finding) { return suppresses(finding); });
}

std::vector<Finding> Config::unused_suppressions() const {
    std::vector<Finding> notes;
    for (const Suppression& suppression : suppressions_) {
        if (suppression.was_used) continue;
        notes.push_back(finding_at_line(rules::unused_suppression, path_, suppression.line,
                                        concat("Nothing in ", suppression.scope, " broke ", suppression.rule, '.')));
    }
    return notes;
}

void Config::install_answers() const {
    if (answers_.empty()) return;
    for (const Answer& answer : answers_) canned_answers->add(answer);
    set_method_interceptor(&*canned_answers);
}

}  // namespace fake_godot::host
