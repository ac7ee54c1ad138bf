#include "host/values/builtins/builtins.hpp"

#include <algorithm>
#include <vector>

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/values/builtins/generic.hpp"
#include "host/values/builtins/lazy_tables.hpp"
#include "host/values/builtins/per_api.hpp"

namespace fake_godot::host {
namespace {

template <class Definition, class Visit>
void for_each_definition(std::span<const Definition> BuiltinFamily::* list, Visit visit) {
    for (const auto families : {math_families(), text_families(), container_families()}) {
        for (const BuiltinFamily* family : families) {
            for (const Definition& definition : family->*list) visit(definition);
        }
    }
}

// The natives follow the newest embedded version, even where the user's own dump is newer still.
const api::ExtensionApi& api_of_natives() { return *api::embedded_apis().back(); }

using DeclaredFunctions = api::NamedList<api::Function>;

class FunctionTable {
public:
    FunctionTable(const DeclaredFunctions* declared, const DeclaredFunctions* newest)
        : declared_(declared), functions_(declared ? declared->size() : 0), by_name_(functions_.size()) {
        for (size_t index = 0; index < functions_.size(); ++index) {
            const api::Function& function = (*declared)[index];
            const api::Function* latest = newest && newest != declared ? newest->find(function.name) : nullptr;
            functions_[index] = {nullptr, &function, latest ? latest : &function};
            by_name_.add(function.name, &functions_[index]);
        }
    }

    const BuiltinFunction* find(const StringName& name) const {
        const BuiltinFunction* const* found = by_name_.find(name);
        return found ? *found : nullptr;
    }

protected:
    void implement(const NativeFunction& native, PtrUtility utility_ptrcall = nullptr) {
        const int index = declared_ ? declared_->index_of(native.name) : -1;
        if (index < 0) return;
        BuiltinFunction& function = functions_[index];
        function.native = &native;
        function.utility_ptrcall = utility_ptrcall;
        if (!takes_nothing(native, *function.declared, *function.newest)) return;
        function.bare_call = native.ptrcall;
        function.bare_result = native.signature->result;
    }

private:
    const DeclaredFunctions* declared_;
    std::vector<BuiltinFunction> functions_;
    PinnedNameTable<const BuiltinFunction*> by_name_;
};

const DeclaredFunctions* builtin_methods_in(const api::ExtensionApi& api, VariantType type) {
    const api::Builtin* builtin = api.builtin(type);
    return builtin ? &builtin->methods : nullptr;
}

struct BuiltinMethodTable : FunctionTable {
    explicit BuiltinMethodTable(VariantType type)
        : FunctionTable(builtin_methods_in(*profile().api, type), builtin_methods_in(api_of_natives(), type)) {
        for_each_definition(&BuiltinFamily::types, [&](const TypeDefinition& definition) {
            if (definition.type != type) return;
            for (const NativeFunction& native : definition.methods) implement(native);
        });
    }
};

struct UtilityTable : FunctionTable {
    UtilityTable() : FunctionTable(&profile().api->utilities, &api_of_natives().utilities) {
        for (const auto family : utility_families()) {
            for (const UtilityDefinition& utility : family) implement(utility.function, utility.ptrcall);
        }
    }
};

struct AccessorTable {
    explicit AccessorTable(VariantType type) : AccessorTable(type, profile().api->builtin(type)) {}
    AccessorTable(VariantType type, const api::Builtin* declared) : members(declared ? declared->members.size() : 0) {
        for_each_definition(&BuiltinFamily::types, [&](const TypeDefinition& definition) {
            if (definition.type != type || !declared) return;
            if (definition.indexing.get) indexing = &definition.indexing;
            for (const MemberDefinition& member : definition.members) {
                if (declared->members.find(member.name)) members.add(member.name, &member);
            }
        });
    }

    PinnedNameTable<const MemberDefinition*> members;
    const IndexingDefinition* indexing = nullptr;
};

bool takes_declared_types(const Signature& signature, const api::Function& declared) {
    if (signature.arguments.size() != declared.arguments.size()) return false;
    for (size_t index = 0; index < signature.arguments.size(); ++index) {
        if (signature.arguments[index].type != declared.arguments[index].type->variant_type) return false;
    }
    return true;
}

struct ConstructorTable {
    explicit ConstructorTable(VariantType type) {
        const api::Builtin* declared = profile().api->builtin(type);
        if (!declared && type != VariantType::Object) return;
        by_index = {generic.default_constructor(type), generic.copy_constructor(type)};
        if (!declared) return;
        by_index.resize(declared->constructors.size());
        for_each_definition(&BuiltinFamily::constructors, [&](const ConstructorDefinition& definition) {
            if (definition.signature->result.type != type) return;
            for (size_t index = 2; index < by_index.size(); ++index) {
                if (takes_declared_types(*definition.signature, declared->constructors[index]))
                    by_index[index] = definition;
            }
        });
    }

    GenericDefinitions generic;
    std::vector<ConstructorDefinition> by_index;
};

class OperatorTable {
public:
    explicit OperatorTable(VariantType left) {
        const OperatorDefinition* listed[operator_count][variant_type_count] = {};
        for_each_definition(&BuiltinFamily::operators, [&](const OperatorDefinition& definition) {
            const std::span<const SlotType> operands = definition.signature->arguments;
            if (operands[0].type != left) return;
            cell(listed, definition.op, operands.size() > 1 ? operands[1].type : VariantType::Nil) = &definition;
        });
        const auto offer = [&](Operator op, VariantType right) {
            const OperatorDefinition* definition = cell(listed, op, right);
            add(right, definition ? *definition : generic_.operation(op, left, right));
        };
        if (const api::Builtin* declared = profile().api->builtin(left)) {
            for (const api::BuiltinOperator& entry : declared->operators) offer(entry.op, entry.right->variant_type);
        } else if (left == VariantType::Object) {
            // The API does not describe Object as a builtin type, so it has whatever is defined.
            for (uint32_t index = 0; index < operator_count * variant_type_count; ++index) {
                offer(static_cast<Operator>(index / variant_type_count),
                      static_cast<VariantType>(index % variant_type_count));
            }
        }
    }

    const OperatorDefinition* find(Operator op, VariantType right) const {
        const uint16_t number = cell(numbers_, op, right);
        return number != 0 ? &definitions_[number - 1] : nullptr;
    }

private:
    template <class Cell>
    static Cell& cell(Cell (&grid)[operator_count][variant_type_count], Operator op, VariantType right) {
        return grid[static_cast<uint32_t>(op)][static_cast<uint32_t>(right)];
    }

    void add(VariantType right, const OperatorDefinition& definition) {
        if (!definition.evaluate) return;
        definitions_.push_back(definition);
        cell(numbers_, definition.op, right) = static_cast<uint16_t>(definitions_.size());
    }

    GenericDefinitions generic_;
    std::vector<OperatorDefinition> definitions_;
    uint16_t numbers_[operator_count][variant_type_count] = {};
};

struct BuiltinTables {
    TablePerType<BuiltinMethodTable> methods;
    TablePerType<AccessorTable> accessors;
    TablePerType<ConstructorTable> constructors;
    TablePerType<OperatorTable> operators;
};

PerApi<BuiltinTables> builtin_tables;
PerApi<UtilityTable> utility_table;

}  // namespace

const BuiltinFunction* find_builtin_method(VariantType type, const StringName& name) {
    const BuiltinMethodTable* table = builtin_tables->methods.find(type);
    return table ? table->find(name) : nullptr;
}

const BuiltinFunction* find_utility(const StringName& name) { return utility_table->find(name); }

const MemberDefinition* find_member(VariantType type, const StringName& name) {
    const AccessorTable* table = builtin_tables->accessors.find(type);
    const MemberDefinition* const* found = table ? table->members.find(name) : nullptr;
    return found ? *found : nullptr;
}

const IndexingDefinition* find_indexing(VariantType type) {
    const AccessorTable* table = builtin_tables->accessors.find(type);
    return table ? table->indexing : nullptr;
}

int constructor_count(VariantType type) {
    const ConstructorTable* table = builtin_tables->constructors.find(type);
    return table ? static_cast<int>(table->by_index.size()) : 0;
}

const ConstructorDefinition* find_constructor(VariantType type, int index) {
    if (index < 0 || index >= constructor_count(type)) return nullptr;
    const ConstructorDefinition& definition = builtin_tables->constructors.find(type)->by_index[index];
    return definition.construct ? &definition : nullptr;
}

const OperatorDefinition* find_operator(Operator op, VariantType left, VariantType right) {
    if (static_cast<uint32_t>(op) >= operator_count || static_cast<uint32_t>(right) >= variant_type_count)
        return nullptr;
    const OperatorTable* table = builtin_tables->operators.find(left);
    return table ? table->find(op, right) : nullptr;
}

}  // namespace fake_godot::host
