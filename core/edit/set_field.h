#pragma once

#include "core/model/field.h"

namespace kamuro {

/// Sets the field at a key path, unless the value is outside its limits. An owner that has no such
/// field, as after its shape has changed, stays as it is.
template <class Owner>
Failure setField(const Fields<Owner>& table, Owner& owner, QStringView key, const Value& value)
{
    const Field<Owner>* found = findField(table, owner, key);
    if (found == nullptr)
        return {};
    if (const Failure failure = checkValue(*found, value))
        return Error{fieldText(found->label) + ": " + failure->message};
    found->set(owner, value);
    return {};
}

} // namespace kamuro
