#pragma once

#include "core/fields/field.h"
#include "core/format/json_record.h"

/// Reads and writes anything that has a field table.
namespace kamuro {

/// The checked value of a field, or nothing if the record has none or a bad one.
std::optional<Value> takeValue(JsonRecord& record, const FieldSpec& field);
/// An empty list is left out.
void putValue(QJsonObject& object, const FieldSpec& field, const Value& value);
void putEvenIfEmpty(QJsonObject& object, const FieldSpec& field, const Value& value);

template <class Owner>
void readFields(JsonRecord& record, const Fields<Owner>& table, Owner& owner)
{
    for (const Field<Owner>& entry : table) {
        if (!entry.exists(owner))
            continue;
        if (const std::optional<Value> value = takeValue(record, entry))
            entry.set(owner, *value);
    }
}

/// Writes every value that has an effect, defaults too, so that the file looks the same when a
/// default changes; and every other value that someone has set.
template <class Owner>
QJsonObject writeFields(const Fields<Owner>& table, const Owner& owner)
{
    static const Owner blank;
    QJsonObject object;
    for (const Field<Owner>& entry : table) {
        if (!entry.exists(owner) || entry.isAutomatic(owner))
            continue;
        const Value value = entry.get(owner);
        // Empty texts and false flags are left out if they are the default, as every cue would have several.
        const bool isUnset = (value == Value(QString()) || value == Value(false)) && entry.exists(blank) &&
                             value == entry.get(blank);
        if (isUnset)
            continue;
        if (entry.applies(owner) || !entry.exists(blank) || entry.isAutomatic(blank) ||
            value != entry.get(blank))
            putValue(object, entry, value);
    }
    return object;
}

} // namespace kamuro
