#pragma once

#include "core/base/id.h"
#include "core/fields/untyped_field.h"

#include <type_traits>

namespace kamuro {

/// What a Value holds for a member of this type.
template <class T>
using StoredAs = std::conditional_t<std::is_enum_v<T>, int, T>;

template <class T>
inline constexpr MemberType memberType{
    [](const void* member) { return Value(static_cast<StoredAs<T>>(*static_cast<const T*>(member))); },
    [](void* member, const Value& value) {
        *static_cast<T*>(member) = static_cast<T>(std::get<StoredAs<T>>(value));
    },
    [](const void*) { return false; }};

/// The value of a variant is the index of its alternative.
template <class... Types>
inline constexpr MemberType memberType<std::variant<Types...>>{
    [](const void* member) {
        return Value(static_cast<int>(static_cast<const std::variant<Types...>*>(member)->index()));
    },
    [](void* member, const Value& value) {
        auto& variant = *static_cast<std::variant<Types...>*>(member);
        const auto index = static_cast<std::size_t>(std::get<int>(value));
        if (index != variant.index())
            variant = alternativeAt<std::variant<Types...>>(index);
    },
    [](const void*) { return false; }};

template <class T>
inline constexpr MemberType memberType<Auto<T>>{
    [](const void* member) { return memberType<T>.get(&static_cast<const Auto<T>*>(member)->value); },
    [](void* member, const Value& value) {
        auto& stored = *static_cast<Auto<T>*>(member);
        stored.automatic = std::holds_alternative<Automatic>(value);
        if (!stored.automatic)
            memberType<T>.set(&stored.value, value);
    },
    [](const void* member) { return static_cast<const Auto<T>*>(member)->automatic; }};

/// Gives the address of a value in an `Owner` that a plain member pointer cannot reach.
template <class Owner, class T>
using MemberFinder = std::function<const T*(const Owner&)>;

/// One field of `Owner`. A table of these drives files, checks, panels and edits; a field's plain
/// default is its member's initialiser.
template <class Owner>
class Field : public UntypedField {
public:
    template <class T>
    Field(const Declared& declared, T Owner::* member)
        : UntypedField(declared, memberType<T>, finderOf(member))
    {
    }
    template <class T>
    Field(const Declared& declared, const MemberFinder<Owner, T>& find)
        : UntypedField(declared, memberType<T>, [find](const void* owner) { return find(typed(owner)); })
    {
    }
    template <class T>
    Field(const Declared& declared, Auto<T> Owner::* member, T (*byDefault)(const Owner&, const Preset&))
        : UntypedField(declared, memberType<Auto<T>>, finderOf(member),
                       [member, byDefault](void* owner, const Preset& preset) {
                           if ((typed(owner).*member).automatic)
                               (typed(owner).*member).value = byDefault(typed(owner), preset);
                       })
    {
    }
    /// `find` gives the address of the part in an owner, or null while it has none.
    template <class Part, class FindPart>
    Field(const QString& prefix, const Field<Part>& inner, FindPart find)
        : UntypedField(prefix, inner, [find](const void* owner) -> const Part* { return find(typed(owner)); })
    {
    }

    /// False while the field's variant holds another type.
    bool exists(const Owner& owner) const { return m_findMember(&owner) != nullptr; }
    /// False while the field has no effect.
    bool applies(const Owner& owner) const { return m_isRelevant(&owner) && m_unmetNeed(&owner) == nullptr; }
    /// What must be set before the field applies, for fieldText(). Null if it applies, or is not relevant at
    /// all.
    const char* unmetNeed(const Owner& owner) const
    {
        return m_isRelevant(&owner) ? m_unmetNeed(&owner) : nullptr;
    }
    bool isAutomatic(const Owner& owner) const
    {
        const void* member = m_findMember(&owner);
        return member != nullptr && m_type->isAutomatic(member);
    }
    /// The type is compared too, since a variant has the same address as its alternative's first member.
    template <class Member>
    bool isStoredIn(const Owner& owner, const Member& member) const
    {
        return m_findMember(&owner) == &member && m_type == &memberType<Member>;
    }
    Value get(const Owner& owner) const { return m_get(&owner); }
    void set(Owner& owner, const Value& value) const { m_set(&owner, value); }
    /// Works out an automatic field's value, for an owner that is part of the preset or fires it.
    void resolve(Owner& owner, const Preset& preset) const
    {
        if (m_resolve)
            m_resolve(&owner, preset);
    }

    void getWith(Value (*read)(const Owner&))
    {
        m_get = [read](const void* owner) { return read(typed(owner)); };
    }
    void setWith(void (*write)(Owner&, const Value&))
    {
        m_set = [write](void* owner, const Value& value) { write(typed(owner), value); };
    }
    template <class Condition>
    void applyOnlyWhen(Condition condition)
    {
        addCondition([condition](const void* owner) { return std::invoke(condition, typed(owner)); });
    }

    Field in(Section panel) &&
    {
        section = panel;
        return std::move(*this);
    }
    Field under(Section panel) &&
    {
        advanced = true;
        return std::move(*this).in(panel);
    }
    Field alsoCalled(const char* names) &&
    {
        otherNames = names;
        return std::move(*this);
    }

    Field withHandle() &&
    {
        hasHandle = true;
        return std::move(*this);
    }
    /// While the condition is false, a panel dims the field and gives the reason.
    template <class Condition>
    Field needs(Condition condition, const char* reason) &&
    {
        addNeed([condition](const void* owner) { return std::invoke(condition, typed(owner)); }, reason);
        return std::move(*this);
    }

    /// While the condition is false, a panel leaves the field out.
    template <class Condition>
    Field when(Condition condition) &&
    {
        applyOnlyWhen(condition);
        return std::move(*this);
    }

private:
    static const Owner& typed(const void* owner) { return *static_cast<const Owner*>(owner); }
    static Owner& typed(void* owner) { return *static_cast<Owner*>(owner); }
    template <class T>
    static Find finderOf(T Owner::* member)
    {
        return [member](const void* owner) { return &(typed(owner).*member); };
    }
};

template <class Owner>
using Fields = std::vector<Field<Owner>>;

/// Declares a field stored in a plain member, or one that chooses the alternative of a variant by its index.
template <class Owner, class T>
Field<Owner> field(const char* key, T Owner::* member, const Kind& kind, const char* label,
                   const char* tooltip)
{
    return {{key, kind, label, tooltip}, member};
}

template <class Owner, class T>
Field<Owner> field(const char* key, const MemberFinder<Owner, T>& find, const Kind& kind, const char* label,
                   const char* tooltip)
{
    return {{key, kind, label, tooltip}, find};
}

/// Declares a field whose default is worked out by `byDefault`, from fields declared before it.
template <class Owner, class T>
Field<Owner> field(const char* key, Auto<T> Owner::* member, const Kind& kind, const char* label,
                   const char* tooltip, std::type_identity_t<T (*)(const Owner&, const Preset&)> byDefault)
{
    return {{key, kind, label, tooltip}, member, byDefault};
}

/// Adds the fields of a part to its owner's table. `find` gives the address of the part in an owner, or null
/// while it has none.
template <class Owner, class Part, class Find>
void addPart(Fields<Owner>& table, const QString& prefix, const Fields<Part>& fields, Find find)
{
    for (const Field<Part>& inner : fields)
        table.push_back({prefix, inner, find});
}

/// Adds the fields of a record, which a file holds as an object under `key`.
template <class Owner, class Part>
void addRecord(Fields<Owner>& table, const char* key, Part Owner::* member, const Fields<Part>& fields)
{
    addPart(table, QLatin1String(key) + u'.', fields, [member](auto& owner) { return &(owner.*member); });
}

/// The field that is stored in `member`, a part of `owner`: fieldOf(layerFields(), layer, layer.stars).
template <class Table, class Owner, class Member>
auto& fieldOf(Table& table, const Owner& owner, const Member& member)
{
    const auto isIt = [&](const Field<Owner>& entry) { return entry.isStoredIn(owner, member); };
    const auto found = std::ranges::find_if(table, isIt);
    if (found == table.end())
        qFatal("A member that is no field was asked for.");
    return *found;
}

/// The field that `owner` has at a key path that a file names, or null.
template <class Owner>
const Field<Owner>* findField(const Fields<Owner>& table, const Owner& owner, QStringView key)
{
    for (const Field<Owner>& candidate : table) {
        if (candidate.key == key && candidate.exists(owner))
            return &candidate;
    }
    return nullptr;
}

/// Fails for the first field whose value is outside its limits. The error starts with the field's label.
template <class Owner>
Result<> checkFields(const Fields<Owner>& table, const Owner& owner)
{
    for (const Field<Owner>& entry : table) {
        if (!entry.exists(owner) || entry.isAutomatic(owner))
            continue;
        if (const Result<> result = checkValue(entry, entry.get(owner)); !result)
            return Error{fieldText(entry.label) + ": " + result.error().message};
    }
    return {};
}

/// Brings every automatic field up to date.
template <class Owner>
void resolveFields(const Fields<Owner>& table, Owner& owner, const Preset& preset)
{
    for (const Field<Owner>& entry : table)
        entry.resolve(owner, preset);
}

} // namespace kamuro
