#pragma once

#include "core/fields/field_spec.h"

#include <functional>

namespace kamuro {

struct Preset;

/// How members of one type are read and written.
struct MemberType {
    Value (*get)(const void* member);
    void (*set)(void* member, const Value& value);
    bool (*isAutomatic)(const void* member);
};

/// The type-erased base of Field, which is compiled once instead of for each type of owner. Only Field passes
/// it owners, so they always have the right type.
class UntypedField : public FieldSpec {
public:
    struct Declared {
        const char* key;
        const Kind& kind;
        const char* label;
        const char* tooltip;
    };

    UntypedField(const UntypedField& other);
    UntypedField(UntypedField&& other) noexcept;
    UntypedField& operator=(const UntypedField& other);
    UntypedField& operator=(UntypedField&& other) noexcept;
    ~UntypedField();

protected:
    /// Gives the address of something inside an owner, or null while the owner has no such thing.
    using Find = std::function<const void*(const void* owner)>;
    using Test = std::function<bool(const void* owner)>;
    using FindNeed = std::function<const char*(const void* owner)>;
    using Get = std::function<Value(const void* owner)>;
    using Set = std::function<void(void* owner, const Value& value)>;
    using Resolve = std::function<void(void* owner, const Preset& preset)>;

    UntypedField(const Declared& declared, const MemberType& type, const Find& findMember,
                 Resolve resolve = {});
    /// A field of a part, as a field of the part's owner.
    UntypedField(const QString& prefix, const UntypedField& inner, const Find& findPart);

    void addCondition(Test test);
    void addNeed(Test test, const char* reason);

    const MemberType* m_type;
    Find m_findMember;
    Get m_get;
    Set m_set;
    Resolve m_resolve; ///< Empty unless the field can be automatic.
    Test m_isRelevant;
    FindNeed m_unmetNeed;
};

} // namespace kamuro
