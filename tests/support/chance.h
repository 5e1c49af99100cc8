#pragma once

#include "core/base/rng.h"
#include "core/model/show/show.h"

/// Seeded values for every field, for tests of what must hold for any show.
namespace kamuro::test {

/// Any value that the field takes; half of the numbers are at an end of their range.
Value anyValue(const FieldSpec& field, Rng rng);

/// Sets about half of the fields, and every choice.
template <class Owner>
void shuffle(const Fields<Owner>& table, Owner& owner, Rng rng)
{
    for (std::size_t index = 0; index < table.size(); ++index) {
        const Field<Owner>& entry = table[index];
        if (entry.exists(owner) &&
            (std::holds_alternative<kind::Choice>(entry.kind) || rng[index][0].unit() < 0.5))
            entry.set(owner, anyValue(entry, rng[index][1]));
    }
}

/// These pass every check, and have few enough stars to be quick.
PresetRef anyPreset(const QString& name, Rng rng);
Show anyShow(Rng rng);

} // namespace kamuro::test
