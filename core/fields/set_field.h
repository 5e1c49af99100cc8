#pragma once

#include "core/fields/field.h"

namespace kamuro {

/// Sets a field, unless the value is outside its limits. An owner that lacks the field, as a layer with
/// another shape does, stays as it is.
template <class Owner>
Failure setField(const Field<Owner>& entry, Owner& owner, const Value& value)
{
    if (!entry.exists(owner))
        return {};
    if (const Failure failure = checkValue(entry, value))
        return Error{fieldText(entry.label) + ": " + failure->message};
    entry.set(owner, value);
    return {};
}

/// Sets the field that is stored in `member`, a part of `owner`: setField(layerFields(), layer, layer.stars,
/// 80).
template <class Owner, class Member>
Failure setField(const Fields<Owner>& table, Owner& owner, const Member& member, const Value& value)
{
    return setField(fieldOf(table, owner, member), owner, value);
}

} // namespace kamuro
