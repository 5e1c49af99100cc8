#pragma once

#include "core/fields/field.h"

namespace kamuro {

/// Sets a field, unless the value is outside its limits. An owner that lacks the field, as a layer with
/// another shape does, stays as it is.
template <class Owner>
Result<> setField(const Field<Owner>& entry, Owner& owner, const Value& value)
{
    if (!entry.exists(owner))
        return {};
    if (const Result<> result = checkValue(entry, value); !result)
        return Error{fieldText(entry.label) + ": " + result.error().message};
    entry.set(owner, value);
    return {};
}

/// Sets the field that is stored in `member`, a part of `owner`: setField(layerFields(), layer, layer.stars,
/// 80).
template <class Owner, class Member>
Result<> setField(const Fields<Owner>& table, Owner& owner, const Member& member, const Value& value)
{
    return setField(fieldOf(table, owner, member), owner, value);
}

} // namespace kamuro
