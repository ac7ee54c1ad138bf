#include "host/classes/scene/child_list.hpp"

#include <algorithm>

#include "host/platform/concat.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

constexpr size_t most_children_without_index = 8;

struct GeneratedNames {
    RefCount last{1};
};
PerHost<GeneratedNames> generated_node_names;

int section_rank(Node::Internal internal) {
    return internal == Node::Internal::front ? 0 : internal == Node::Internal::no ? 1 : 2;
}

// Keeps leading zeros: "009" gives "010".
String incremented_digits(String digits) {
    char32_t* text = digits.mutable_data();
    for (int64_t i = digits.size() - 1; i >= 0; --i) {
        if (text[i] != '9') {
            ++text[i];
            return digits;
        }
        text[i] = '0';
    }
    return String("1") + digits;
}

}  // namespace

void ChildList::add(Node& child) {
    const bool belongs_last = child.internal_ == Node::Internal::back ||
                              (child.internal_ == Node::Internal::no && count_of(Node::Internal::back) == 0);
    is_tidy_ = is_tidy_ && belongs_last;
    ++count_of(child.internal_);
    child.position_ = static_cast<int>(by_position_.size());
    by_position_.push_back(&child);

    child.older_sibling_ = youngest_;
    (youngest_ ? youngest_->younger_sibling_ : oldest_) = &child;
    youngest_ = &child;

    if (!by_name_.empty()) {
        by_name_[child.name_.entry()] = &child;
    } else if (by_position_.size() > most_children_without_index) {
        for (Node* node = oldest_; node; node = node->younger_sibling_) by_name_[node->name_.entry()] = node;
    }
}

void ChildList::remove(Node& child) {
    --count_of(child.internal_);
    if (by_position_.back() == &child) {
        by_position_.pop_back();
    } else {
        by_position_[child.position_] = nullptr;
        is_tidy_ = false;
    }
    child.position_ = -1;

    (child.older_sibling_ ? child.older_sibling_->younger_sibling_ : oldest_) = child.younger_sibling_;
    (child.younger_sibling_ ? child.younger_sibling_->older_sibling_ : youngest_) = child.older_sibling_;
    child.older_sibling_ = child.younger_sibling_ = nullptr;

    if (!by_name_.empty()) by_name_.erase(child.name_.entry());
    numbered_from_ = {};
    const size_t remaining = counts_[0] + counts_[1] + counts_[2];
    if (by_position_.size() > 2 * remaining) tidy();
}

void ChildList::move(Node& child, int position) {
    const int from = position_of(child);
    const auto first = by_position_.begin();
    if (from < position) {
        std::rotate(first + from, first + from + 1, first + position + 1);
    } else {
        std::rotate(first + position, first + from, first + from + 1);
    }
    for (int i = std::min(from, position); i <= std::max(from, position); ++i) by_position_[i]->position_ = i;
}

void ChildList::rename(Node& child, const StringName& old_name) {
    if (!(old_name.text().view().starts_with(U'@'))) numbered_from_ = {};
    if (by_name_.empty()) return;
    by_name_.erase(old_name.entry());
    by_name_[child.name_.entry()] = &child;
}

Node* ChildList::named(const StringName& name) const {
    if (!by_name_.empty()) {
        const auto found = by_name_.find(name.entry());
        return found == by_name_.end() ? nullptr : found->second;
    }
    Node* node = oldest_;
    while (node && node->name_ != name) node = node->younger_sibling_;
    return node;
}

std::span<Node* const> ChildList::all() {
    tidy();
    return by_position_;
}

std::span<Node* const> ChildList::section(Node::Internal internal) {
    const int rank = section_rank(internal);
    const int before = (rank > 0 ? count_of(Node::Internal::front) : 0) + (rank > 1 ? count_of(Node::Internal::no) : 0);
    return all().subspan(before, count_of(internal));
}

int ChildList::position_of(const Node& child) {
    tidy();
    return child.position_;
}

void ChildList::tidy() {
    if (is_tidy_) return;
    std::erase(by_position_, nullptr);
    if (count_of(Node::Internal::front) + count_of(Node::Internal::back) > 0) {
        std::stable_sort(by_position_.begin(), by_position_.end(), [](const Node* left, const Node* right) {
            return section_rank(left->internal_) < section_rank(right->internal_);
        });
    }
    int position = 0;
    for (Node* child : by_position_) child->position_ = position++;
    is_tidy_ = true;
}

StringName ChildList::free_name_for(const Node& child, StringName wanted, bool readable) {
    if (wanted.empty() && readable) wanted = child.class_name();
    if (!wanted.empty()) {
        const Node* holder = named(wanted);
        if (!holder || holder == &child) return wanted;
    }
    if (readable) return next_numbered_name(child, wanted.text());
    return StringName(concat('@', child.class_name(), '@', generated_node_names->last.increment()));
}

StringName ChildList::next_numbered_name(const Node& child, const String& taken) {
    const size_t stem_length = taken.view().find_last_not_of(U"0123456789") + 1;
    const String stem(taken.view().substr(0, stem_length));
    String digits(taken.view().substr(stem_length));
    if (digits.empty()) digits = "1";
    const bool may_resume = child.name_.empty() || !child.parent_ || child.name_.text().view().starts_with(U'@');
    if (may_resume && numbered_from_ == taken) digits = numbered_digits_;
    while (true) {
        digits = incremented_digits(digits);
        StringName candidate(stem + digits);
        const Node* holder = named(candidate);
        if (!holder || holder == &child) {
            numbered_from_ = taken;
            numbered_digits_ = digits;
            return candidate;
        }
    }
}

}  // namespace fake_godot::host
