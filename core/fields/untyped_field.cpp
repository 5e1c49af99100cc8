#include "core/fields/untyped_field.h"

namespace kamuro {
namespace {

/// The cast is safe: a member of a non-const owner is not const.
void* writableIn(void* owner, const std::function<const void*(const void*)>& find)
{
    return const_cast<void*>(find(owner));
}

} // namespace

UntypedField::UntypedField(const UntypedField& other) = default;
UntypedField::UntypedField(UntypedField&& other) noexcept = default;
UntypedField& UntypedField::operator=(const UntypedField& other) = default;
UntypedField& UntypedField::operator=(UntypedField&& other) noexcept = default;
UntypedField::~UntypedField() = default;

UntypedField::UntypedField(const Declared& declared, const MemberType& type, const Find& findMember,
                           Resolve resolve)
    : FieldSpec{QLatin1String(declared.key), declared.kind, declared.label, declared.tooltip}, m_type(&type),
      m_findMember(findMember), m_resolve(std::move(resolve))
{
    canBeAutomatic = m_resolve != nullptr;
    m_get = [findMember, get = type.get](const void* owner) { return get(findMember(owner)); };
    m_set = [findMember, set = type.set](void* owner, const Value& value) {
        set(writableIn(owner, findMember), value);
    };
    m_isRelevant = [](const void*) { return true; };
    m_unmetNeed = [](const void*) { return nullptr; };
}

UntypedField::UntypedField(const QString& prefix, const UntypedField& inner, const Find& findPart)
    : FieldSpec(inner), m_type(inner.m_type)
{
    key.prepend(prefix);
    m_findMember = [findPart, findMember = inner.m_findMember](const void* owner) {
        const void* part = findPart(owner);
        return part == nullptr ? nullptr : findMember(part);
    };
    m_get = [findPart, get = inner.m_get](const void* owner) { return get(findPart(owner)); };
    m_set = [findPart, set = inner.m_set](void* owner, const Value& value) {
        set(writableIn(owner, findPart), value);
    };
    m_isRelevant = [findPart, isRelevant = inner.m_isRelevant](const void* owner) {
        const void* part = findPart(owner);
        return part != nullptr && isRelevant(part);
    };
    m_unmetNeed = [findPart, unmetNeed = inner.m_unmetNeed](const void* owner) {
        return unmetNeed(findPart(owner));
    };
    if (inner.m_resolve) {
        m_resolve = [findPart, resolve = inner.m_resolve](void* owner, const Preset& preset) {
            if (void* part = writableIn(owner, findPart))
                resolve(part, preset);
        };
    }
}

void UntypedField::addCondition(Test test)
{
    m_isRelevant = [added = std::move(test), earlier = std::move(m_isRelevant)](const void* owner) {
        return added(owner) && earlier(owner);
    };
}

void UntypedField::addNeed(Test test, const char* reason)
{
    m_unmetNeed = [isMet = std::move(test), reason, earlier = std::move(m_unmetNeed)](const void* owner) {
        const char* first = earlier(owner);
        return first != nullptr || isMet(owner) ? first : reason;
    };
}

} // namespace kamuro
