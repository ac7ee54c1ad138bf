// The state and signals of buttons and ranges. Neither reacts to input events.

#include <algorithm>
#include <cmath>

#include "host/classes/field_methods.hpp"
#include "host/classes/scene/control.hpp"
#include "host/classes/scene/everyday_models.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/objects/remembered.hpp"
#include "host/objects/virtuals.hpp"
#include "host/values/math/scalar.hpp"

namespace fake_godot::host {
namespace {

class BaseButton : public Control {
public:
    bool toggles() const { return toggles_ ? *toggles_ : default_of_property(*this, "toggle_mode").as<bool>(); }
    void set_toggles(bool toggles) {
        if (!toggles) set_pressed(false);
        toggles_ = toggles;
    }
    void set_pressed_silently(bool down) {
        if (toggles()) pressed = down;
    }
    void set_pressed(bool down) {
        if (!toggles() || std::exchange(pressed, down) == down) return;
        if (down && get("button_group"_name).object()) {
            report_unsupported("BaseButton.set_pressed", "releasing the other buttons of a ButtonGroup");
        }
        call_virtual(*this, "_toggled"_name, down);
        emit("toggled"_name, down);
    }

    bool pressed = false;

private:
    std::optional<bool> toggles_;  // The default differs from class to class.
};

constexpr NativeFunction base_button_methods[] = {
    field_getter<&BaseButton::pressed>("is_pressed"),
    method<&BaseButton::set_pressed>("set_pressed"),
    method<&BaseButton::set_pressed_silently>("set_pressed_no_signal"),
    method<&BaseButton::toggles>("is_toggle_mode"),
    method<&BaseButton::set_toggles>("set_toggle_mode"),
};

class Range : public Control {
public:
    double step() const { return step_ ? *step_ : default_of_property(*this, "step").as<double>(); }
    void set_step(double size) {
        if (size == step()) return;
        step_ = size;
        announce_limits();
    }
    void set_minimum(double limit) { set_limits(limit, std::max(maximum, limit), page); }
    void set_maximum(double limit) { set_limits(minimum, std::max(minimum, limit), page); }
    void set_page(double size) { set_limits(minimum, maximum, size); }

    void set_value_silently(double wanted) {
        if (step() > 0) wanted = minimum + snapped(wanted - minimum);
        if (get("rounded"_name).as<bool>()) wanted = std::round(wanted);
        if (!get("allow_greater"_name).as<bool>()) wanted = std::min(wanted, maximum - page);
        value = get("allow_lesser"_name).as<bool>() ? wanted : std::max(wanted, minimum);
    }
    void set_value(double wanted) {
        const double before = value;
        set_value_silently(wanted);
        if (value == before || !tree()) return;
        call_virtual(*this, "_value_changed"_name, value);
        emit("value_changed"_name, value);
    }

    double ratio() {
        require_linear_scale("Range.get_as_ratio");
        if (math::is_equal_approx(minimum, maximum)) return 1;
        return std::clamp((value - minimum) / (maximum - minimum), 0.0, 1.0);
    }
    void set_ratio(double share) {
        require_linear_scale("Range.set_as_ratio");
        const double distance = (maximum - minimum) * share;
        set_value(std::clamp(minimum + (step() > 0 ? snapped(distance) : distance), minimum, maximum));
    }

    double value = 0;
    double minimum = 0;
    double maximum = 100;
    double page = 0;

private:
    // Counted in 15 decimal digits, so that three steps of 0.1 are 0.3.
    double snapped(double distance) const {
        const double scale = std::pow(10.0, 14 - std::floor(std::log10(std::max(std::abs(distance), step()))));
        const double whole_step = std::round(step() * scale);
        if (!(whole_step > 0)) return distance;
        return std::floor(std::round(distance * scale) / whole_step + 0.5) * whole_step / scale;
    }
    void set_limits(double low, double high, double wanted_page) {
        const double new_page = std::clamp(wanted_page, 0.0, high - low);
        if (low == minimum && high == maximum && new_page == page) return;
        minimum = low;
        maximum = high;
        page = new_page;
        set_value(value);
        announce_limits();
    }
    void announce_limits() {
        if (tree()) emit("changed"_name);
    }
    void require_linear_scale(const char* method) {
        if (minimum >= 0 && get("exp_edit"_name).as<bool>()) report_unsupported(method, "exp_edit");
    }

    std::optional<double> step_;  // The default differs from class to class.
};

constexpr NativeFunction range_methods[] = {
    field_getter<&Range::value>("get_value"),
    method<&Range::set_value>("set_value"),
    method<&Range::set_value_silently>("set_value_no_signal"),
    field_getter<&Range::minimum>("get_min"),
    method<&Range::set_minimum>("set_min"),
    field_getter<&Range::maximum>("get_max"),
    method<&Range::set_maximum>("set_max"),
    field_getter<&Range::page>("get_page"),
    method<&Range::set_page>("set_page"),
    method<&Range::step>("get_step"),
    method<&Range::set_step>("set_step"),
    method<&Range::ratio>("get_as_ratio"),
    method<&Range::set_ratio>("set_as_ratio"),
};

constexpr ClassModel widget_model_table[] = {
    model_of<BaseButton, Control, base_button_methods>("BaseButton"),
    model_of<Range, Control, range_methods>("Range"),
};

}  // namespace

std::span<const ClassModel> widget_models() { return widget_model_table; }

}  // namespace fake_godot::host
