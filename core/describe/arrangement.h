#pragma once

#include "core/describe/phrase.h"

namespace kamuro {

/// Reorders phrases for building shots: each gets its own colours and traits, and the outer stars come before
/// their pistil. In a cake, a list of effects becomes one sentence for each shot.
QList<Sentence> arrangedSentences(const QList<Sentence>& sentences, bool isCake);
/// All sentences as the parts of one shell.
Sentence joinedSentences(const QList<Sentence>& sentences);

} // namespace kamuro
