#pragma once

#include "core/describe/remarks.h"
#include "core/describe/vocabulary.h"

namespace kamuro {

/// A word or a sign of a description, or several that have one meaning.
struct DescriptionToken {
    QString typed;
    qsizetype position = 0;
    const Word* word = nullptr; ///< Null if it is not understood.

    /// Whether it is a colour, an effect, a trait or a part.
    bool namesLook() const;
};

/// Looks up the words of a text whose quantities have been taken out. Near misses and approximations go into
/// `remarks`. `hasCaliber` makes it likelier that the text is a description, and not a product's name.
QList<DescriptionToken> tokensOf(const QString& text, bool hasCaliber, Remarks& remarks);

} // namespace kamuro
