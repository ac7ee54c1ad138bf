// Loads, exercises and unloads on each version, each pass in a process of its own.

#include <algorithm>
#include <cstdlib>
#include <random>
#include <utility>

#include "host/api/changes.hpp"
#include "host/cli/check_report.hpp"
#include "host/cli/commands.hpp"
#include "host/cli/exercise.hpp"
#include "host/cli/follow_ons.hpp"
#include "host/cli/inputs.hpp"
#include "host/cli/working_folder.hpp"
#include "host/diagnostics/rules/loading.hpp"
#include "host/diagnostics/symbols.hpp"
#include "host/objects/class_db.hpp"
#include "host/platform/console.hpp"
#include "host/runtime/inspection.hpp"

namespace fake_godot::host {
namespace {

struct CheckPass {
    size_t version = 0;  // Among the report's.
    ExercisePlan plan;
    bool tries_reload = false;
    bool looks_past_bindings = false;
};

std::string count_registrations(Host& host) {
    RegistrationCounts counts{.extensions = host.extensions().size()};
    for (const ClassRecord* type : extension_classes()) {
        ++counts.classes;
        counts.methods += type->methods().size();
        for (const PropertyRecord* property : type->properties())
            counts.properties += is_heading(property->info) ? 0 : 1;
    }
    return {reinterpret_cast<const char*>(&counts), sizeof counts};
}

bool has_reloadable_extension(Host& host) {
    const std::vector<Extension*> extensions = host.extensions();
    return profile().build == BuildKind::editor && changes::extensions_can_reload.applies() &&
           std::ranges::any_of(extensions, [](const Extension* one) { return one->source().reloadable; });
}

bool blames_a_binding(const Finding& finding) {
    return finding.severity == Severity::error &&
           (is_borrowed_code(finding.location) || finding.message.contains(" at godot") ||
            finding.message.contains(" in godot"));
}

std::set<std::string> rules_among(const std::vector<Finding>& findings) {
    std::set<std::string> ids;
    for (const Finding& finding : findings) ids.insert(finding.rule);
    return ids;
}

// Where several versions were asked for, a manifest may rule some out, though not all.
void accept_exclusions(std::vector<VersionResult>& versions) {
    const auto is_exclusion = [](const Finding& finding) {
        return finding.rule == rules::manifest_version_excluded.id;
    };
    std::set<std::string> never_admitted;
    for (const Finding& finding : versions.front().verdict.findings) {
        const auto excludes = [&](const VersionResult& result) {
            return std::ranges::any_of(result.verdict.findings, [&](const Finding& other) {
                return is_exclusion(other) && other.location.file == finding.location.file;
            });
        };
        if (std::ranges::all_of(versions, excludes)) never_admitted.insert(finding.location.file);
    }
    for (VersionResult& result : versions) {
        const size_t accepted = std::erase_if(result.verdict.findings, [&](const Finding& finding) {
            return is_exclusion(finding) && !never_admitted.contains(finding.location.file);
        });
        result.is_excluded =
            accepted > 0 && result.registered.extensions == 0 && result.verdict.outcome() == Outcome::clean;
    }
}

class Check {
public:
    explicit Check(const Options& options) : options_(options), targets_(targets_for(options)) {
        report_.name = options.operands.front();
        for (const Profile& profile : profiles_for(options)) report_.versions.push_back({profile});
        if (report_.versions.size() > 1 && (options.in_process || !options.trace_path.empty())) {
            throw UsageError("--trace and --in-process take one version at a time.");
        }
        if (options.seed && !options.calls_methods) throw UsageError("--seed is for --call-methods.");
        if (options.calls_methods) report_.seed = options.seed ? *options.seed : std::random_device()();
        config_ = config_for(options, targets_.project_folder, report_.versions.back().profile);
    }

    const CheckReport& run() {
        for (size_t i = 0; i < report_.versions.size(); ++i)
            pending_.push_back({i, {config_.unexercised(), report_.seed}});
        while (!pending_.empty()) {
            const std::vector<CheckPass> passes = std::exchange(pending_, {});
            const auto runs =
                run_hosts(options_, passes.size(), [&](size_t i) { return run_pass(passes[i]); }, child_options());
            for (size_t i = 0; i < passes.size(); ++i) take_result(passes[i], with_authors_lines(passes[i], runs[i]));
        }
        accept_exclusions(report_.versions);
        for (VersionResult& result : report_.versions) config_.apply_to(result.verdict.findings);
        report_.notes = config_.unused_suppressions();
        return report_;
    }

private:
    Received run_pass(const CheckPass& pass) const {
        Profile profile = report_.versions[pass.version].profile;
        profile.editor_hint = profile.editor_hint || pass.tries_reload;
        HostOptions host_options = host_options_for(options_, targets_.project_folder);
        host_options.errors_are_findings = true;
        host_options.looks_past_bindings = pass.looks_past_bindings;
        Host host(profile, std::move(host_options));
        config_.install_answers();
        targets_.load_into(host);
        const OutsideTheProject outside;
        host.start();

        Received results;
        results.send_and_keep("registered", count_registrations(host));
        if (has_reloadable_extension(host)) results.send_and_keep("reloadable", "");
        note_activity({Activity::other, {}, "running the first frame"});
        host.step_frames();
        pass.tries_reload ? exercise_reload(host, pass.plan) : exercise_classes(host, pass.plan);
        results.verdict = host.finish();
        return results;
    }

    ChildOptions child_options() const { return {options_.timeout_seconds.value_or(default_timeout_seconds), true}; }

    // A second, slower run finds the author's lines. The first run stands where that one goes otherwise.
    IsolatedRun with_authors_lines(CheckPass pass, const IsolatedRun& run) const {
        const std::vector<Finding>& findings = run.verdict.findings;
        if (options_.in_process || run.fault || !pass.plan.resumes_after.empty() ||
            std::ranges::none_of(findings, blames_a_binding))
            return run;
        pass.looks_past_bindings = true;
        const IsolatedRun traced = run_isolated([&] { run_pass(pass); }, child_options());
        return !traced.fault && rules_among(traced.verdict.findings) == rules_among(findings) ? traced : run;
    }

    // A crash costs a class or a method: the next pass goes on from there. Once one gets to the end, a last pass takes
    // in all that does not crash, so that its leaks are judged.
    void take_result(CheckPass pass, const IsolatedRun& run) {
        const Activity& last = run.last_activity;
        const bool found_a_crash =
            run.fault && last.stage == Activity::exercising && pass.plan.skipped.insert(last.subject).second;
        if (!std::exchange(pass.plan.resumes_after, {}).empty() && !found_a_crash) return pending_.push_back(pass);

        VersionResult& result = report_.versions[pass.version];
        std::vector<Finding> findings = run.whole_verdict().findings;
        fold_follow_ons(findings);
        if (pass.tries_reload) mark_as_found_by_reload(findings, result.verdict.findings);
        result.verdict.merge(findings);
        if (!result.output.contains(run.output) && (!pass.tries_reload || run.fault)) result.output += run.output;
        if (const auto* counts = run.last_message("registered"); counts && !pass.tries_reload) {
            counts->front().copy(reinterpret_cast<char*>(&result.registered), sizeof result.registered);
        }

        if (run.fault) {
            if (!pass.tries_reload) pass.plan.resumes_after = last.subject;
            if (found_a_crash) pending_.push_back(pass);
        } else if (pass.tries_reload) {
            result.was_reloaded = true;
        } else if (run.last_message("reloadable") && !options_.in_process) {
            pass.tries_reload = true;
            pending_.push_back(pass);
        }
    }

    // Its two lives repeat what the first pass found, with other counts.
    static void mark_as_found_by_reload(std::vector<Finding>& findings, const std::vector<Finding>& earlier) {
        std::set<std::string> known;
        for (const Finding& finding : earlier) known.insert(origin_of(finding));
        std::erase_if(findings, [&](const Finding& finding) { return known.contains(origin_of(finding)); });
        for (Finding& finding : findings) {
            if (!finding.rule.starts_with("reload/")) finding.message.insert(0, "In the editor, with a hot reload: ");
        }
    }

    const Options& options_;
    Targets targets_;
    Config config_;
    CheckReport report_;
    std::vector<CheckPass> pending_;
};

}  // namespace

int run_check(const Options& options) {
    Check check(options);
    const CheckReport& report = check.run();
    const Stream stream = options.json_path == "-" || options.junit_path == "-" ? Stream::error : Stream::output;
    write_to(stream, report_text(report, shows_colour(stream)));
    const char* under_actions = std::getenv("GITHUB_ACTIONS");
    if (options.annotates || (under_actions && std::string_view(under_actions) == "true")) {
        write_to(stream, report_github_annotations(report));
    }
    if (!options.json_path.empty()) write_report_file(options.json_path, report_json(report));
    if (!options.junit_path.empty()) write_report_file(options.junit_path, report_junit(report));
    return static_cast<int>(report.outcome());
}

}  // namespace fake_godot::host
